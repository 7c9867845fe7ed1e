package dev.hivecheck.core.engine.hive.proof;

import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.engine.Document;
import dev.hivecheck.core.sql.Layers;
import java.util.List;

/**
 * Names a document's values as they are written: NULL where there is none, and '' where that cannot
 * be told.
 */
record DocumentSql(Layers layers, Document document) {
  String valueAt(JsonPath path) {
    if (path.isIndex()) {
      return layers.compute("CAST(" + document.position(path.signs()).index() + " AS STRING)");
    }
    List<JsonPath.Step> steps = document.locate(path).steps();
    String text =
        document.validated()
            ? document.text()
            : JsonSql.ordinary(layers, document.text(), JsonPatterns.USUAL_DEPTH);
    int fixed = fixedSteps(steps);
    return further(
        JsonSql.valueAt(layers, text, steps.subList(0, fixed)), steps.subList(fixed, steps.size()));
  }

  private static int fixedSteps(List<JsonPath.Step> steps) {
    return (int) steps.stream().takeWhile(step -> step.signs() == 0).count();
  }

  /** Goes on from a value by steps that start with an element's index. */
  private String further(String array, List<JsonPath.Step> steps) {
    if (steps.isEmpty()) {
      return array;
    }
    String item =
        layers.compute(
            "CASE WHEN %s THEN NULL WHEN %s LIKE '[%%' THEN %s[%s] ELSE '' END"
                .formatted(
                    JsonSql.hasNoElement(array),
                    array,
                    items(array),
                    document.position(steps.get(0).signs()).index()));
    int fixed = 1 + fixedSteps(steps.subList(1, steps.size()));
    String value =
        fixed == 1
            ? item
            : layers.compute(
                "if(%s = '', '', %s)"
                    .formatted(item, JsonSql.valueAt(layers, item, steps.subList(1, fixed))));
    return further(value, steps.subList(fixed, steps.size()));
  }

  /** SQL for the items of an array that has some. */
  static String items(String array) {
    return "split(" + JsonSql.elements(array) + ", '\\001')";
  }
}
