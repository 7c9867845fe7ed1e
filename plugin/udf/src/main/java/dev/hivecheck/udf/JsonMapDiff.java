package dev.hivecheck.udf;

import dev.hivecheck.compare.Outcome;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.udf.vector.RowModeOnly;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** {@code json_map_diff(map, json)}. */
@Description(
    name = "json_map_diff",
    value =
        "_FUNC_(map, json) - The differences, as array<struct<kind,entry,expected,actual>>; empty"
            + " if there are none.")
@VectorizedExpressions(RowModeOnly.class)
public final class JsonMapDiff extends MapFunction {
  static final String TYPE =
      "array<struct<kind:string,entry:string,expected:string,actual:string>>";

  @Override
  ObjectInspector resultType() {
    return TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(
        TypeInfoUtils.getTypeInfoFromTypeString(TYPE));
  }

  @Override
  Object result(Outcome outcome) {
    return rows(outcome.differences());
  }

  static List<?> rows(List<Difference> differences) {
    return differences.stream().map(JsonMapDiff::fields).collect(Collectors.toList());
  }

  private static List<?> fields(Difference difference) {
    Excerpt expected = difference.expected();
    Excerpt actual = difference.actual();
    return Arrays.asList(
        difference.kind().toString(),
        difference.entry() != null ? difference.entry() : difference.detail(),
        expected == null ? null : expected.text(),
        actual == null || actual.type().equals("null") ? null : actual.text());
  }
}
