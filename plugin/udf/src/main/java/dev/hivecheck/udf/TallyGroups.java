package dev.hivecheck.udf;

import dev.hivecheck.compare.tally.Signatures;
import dev.hivecheck.compare.tally.Tally;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * {@code hivecheck_tally(signature, sample, rows)}: folds any number of groups into one bounded
 * {@link Tally}.
 */
@Description(
    name = "hivecheck_tally",
    value = "_FUNC_(signature, sample, rows) or _FUNC_(tally) - For hivecheck's own queries.")
@SuppressWarnings("deprecation") // Hive deprecates these types, and still requires them.
public final class TallyGroups extends AbstractGenericUDAFResolver {
  static {
    OwnClasses.load();
  }

  @Override
  public GenericUDAFEvaluator getEvaluator(TypeInfo[] arguments) throws SemanticException {
    if (!Arrays.toString(arguments).matches("\\[string(, string, bigint)?]")) {
      throw new UDFArgumentException(
          "hivecheck_tally takes (string, string, bigint), not " + Arrays.toString(arguments));
    }
    return new Evaluator();
  }

  /** Partial and final results alike are a tally's text. */
  @SuppressWarnings("NullAway.Init") // Hive calls init first.
  public static final class Evaluator extends GenericUDAFEvaluator {
    private transient ObjectInspector[] inputs;

    private static final class Buffer extends AbstractAggregationBuffer {
      Tally tally = new Tally();
    }

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] parameters) throws HiveException {
      super.init(mode, parameters);
      inputs = parameters;
      return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() {
      return new Buffer();
    }

    @Override
    public void reset(AggregationBuffer buffer) {
      ((Buffer) buffer).tally = new Tally();
    }

    @Override
    public void iterate(AggregationBuffer buffer, Object[] values) {
      // Over no rows at all, Hive calls this once with NULLs.
      if (values.length == 1) {
        merge(buffer, values[0]);
      } else if (values[0] != null) {
        long rows =
            PrimitiveObjectInspectorUtils.getLong(values[2], (PrimitiveObjectInspector) inputs[2]);
        Signatures.addGroup(((Buffer) buffer).tally, text(values[0], 0), text(values[1], 1), rows);
      }
    }

    @Override
    public Object terminatePartial(AggregationBuffer buffer) {
      return terminate(buffer);
    }

    @Override
    public void merge(AggregationBuffer buffer, @Nullable Object partial) {
      if (partial != null) {
        ((Buffer) buffer).tally.merge(text(partial, 0));
      }
    }

    @Override
    public Object terminate(AggregationBuffer buffer) {
      return new Text(((Buffer) buffer).tally.encode());
    }

    private String text(Object value, int input) {
      return PrimitiveObjectInspectorUtils.getString(
          value, (PrimitiveObjectInspector) inputs[input]);
    }
  }
}
