package dev.hivecheck.project.fuzz.job;

import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.sql.TableName;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a value is stored before any job has touched it.
 *
 * @param steps the column's name, and then the way into it
 */
record Origin(TableName table, List<JsonPath.Step> steps) {
  Origin then(List<JsonPath.Step> more) {
    return new Origin(table, Stream.concat(steps.stream(), more.stream()).toList());
  }
}
