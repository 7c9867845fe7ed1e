package dev.hivecheck.udf;

import dev.hivecheck.compare.Protocol;
import dev.hivecheck.compare.ReconcileRule;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentLengthException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;

/** Checks a function's arguments when the query compiles. */
final class Arguments {
  private final String usage;
  private final ObjectInspector[] arguments;

  Arguments(String usage, ObjectInspector[] arguments, int count) throws UDFArgumentException {
    this.usage = usage;
    this.arguments = arguments;
    if (arguments.length != count) {
      throw new UDFArgumentLengthException(
          usage + " takes " + count + " arguments, not " + arguments.length);
    }
  }

  /** A map, a struct or a bare NULL. */
  ObjectInspector target(int index) throws UDFArgumentException {
    ObjectInspector.Category category = arguments[index].getCategory();
    require(
        category == ObjectInspector.Category.MAP
            || category == ObjectInspector.Category.STRUCT
            || is(index, "void"),
        index,
        "a map or a struct");
    return arguments[index];
  }

  TextArgument text(int index) throws UDFArgumentException {
    require(is(index, "string|(var)?char.*|void"), index, "a string");
    return new TextArgument((PrimitiveObjectInspector) arguments[index]);
  }

  PackedArgument packed(int index) throws UDFArgumentException {
    require(is(index, "binary"), index, "the result of hivecheck_pack");
    return new PackedArgument((BinaryObjectInspector) arguments[index]);
  }

  String constant(int index) throws UDFArgumentException {
    require(
        is(index, "string") && arguments[index] instanceof ConstantObjectInspector,
        index,
        "a string constant");
    return String.valueOf(((ConstantObjectInspector) arguments[index]).getWritableConstantValue());
  }

  /**
   * The rules of a table's checks, which are every {@code step}th argument from {@code first} on.
   */
  List<ReconcileRule> rules(int first, int step) throws UDFArgumentException {
    List<ReconcileRule> rules = new ArrayList<>();
    for (int index = first; index < arguments.length; index += step) {
      rules.add(ReconcileRule.decode(Protocol.unseal(constant(index))));
    }
    return rules;
  }

  private boolean is(int index, String typePattern) {
    return arguments[index].getTypeName().matches(typePattern);
  }

  private void require(boolean condition, int index, String expected) throws UDFArgumentException {
    if (!condition) {
      throw new UDFArgumentTypeException(
          index,
          usage
              + ": argument "
              + (index + 1)
              + " must be "
              + expected
              + ", not "
              + arguments[index].getTypeName());
    }
  }
}
