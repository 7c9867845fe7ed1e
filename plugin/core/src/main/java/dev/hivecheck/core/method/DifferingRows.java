package dev.hivecheck.core.method;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.plan.PairCheck;
import dev.hivecheck.core.plan.PlannedCheck;
import dev.hivecheck.core.plan.QueryGroup;
import dev.hivecheck.core.plan.ScanCheck;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import java.util.LinkedHashMap;
import java.util.Map;

/** Queries that show a person the rows behind a failure. */
public final class DifferingRows {
  private DifferingRows() {}

  /** With no LIMIT. {@code group} is the one in which the check was measured. */
  public static String query(PlannedCheck check, QueryGroup group, Method method, Tally found) {
    String from = check.table().target().from();
    if (check instanceof SourceCheck ofSource && group instanceof QueryGroup.TwoTables two) {
      return method.listDifferences(ofSource, two.reconciled(), found);
    } else if (check instanceof PairCheck pair) {
      return method.listDifferences(pair, found);
    } else if (check instanceof ScanCheck.Rule rule) {
      return "SELECT *\nFROM "
          + Sql.nested("SELECT *, " + rule.isBroken() + " AS is_broken\n" + from, "checked")
          + "\nWHERE is_broken";
    }
    String key = check.table().key().stream().map(Column::sql).collect(joining(", "));
    return "SELECT %1$s, count(*) AS row_count\n%2$s\nGROUP BY %1$s\nHAVING count(*) > 1"
        .formatted(key, from);
  }

  /** What a person needs to see of a pair's row, by heading. */
  public static Map<String, String> shown(PairCheck pair, Layers layers) {
    Map<String, String> shown = new LinkedHashMap<>();
    pair.columns().forEach(column -> shown.put(column.name(), layers.read(column.sql())));
    shown.put("its_json", layers.read(pair.json()));
    return shown;
  }
}
