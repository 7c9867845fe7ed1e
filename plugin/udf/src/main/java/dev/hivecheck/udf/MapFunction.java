package dev.hivecheck.udf;

import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.scan.RowChecker;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Text;

/** What the two functions for use by hand share: the arguments {@code (map, json)}. */
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
abstract class MapFunction extends ScalarFunction {
  private transient ObjectPacker target;
  private transient TextArgument json;
  private transient RowChecker checker;
  private transient Bytes row;

  abstract ObjectInspector resultType();

  abstract Object result(Outcome outcome);

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    Arguments checked = new Arguments(name() + "(map, json)", arguments, 2);
    target = ObjectPackers.of(checked.target(0));
    json = checked.text(1);
    checker = new RowChecker(PairRule.PLAIN);
    row = new Bytes();
    return resultType();
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    target.pack(arguments[0].get(), row.truncate(0));
    Text document = json.read(arguments[1].get());
    return result(checker.check(row, document.getBytes(), 0, document.getLength()));
  }
}
