package dev.hivecheck.core.plan;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.spec.Check;
import dev.hivecheck.core.spec.Source;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Works out which columns {@code same} compares. */
final class CopiedColumns {
  private CopiedColumns() {}

  /** From the target's names to the source's. */
  static Map<Text, Text> names(Check.Same same, Table table) {
    if (!same.listed().isEmpty()) {
      return same.listed();
    }
    Optional<String> json =
        table.spec().source().flatMap(Source::json).map(input -> input.text().value());
    Map<Text, Text> all = new LinkedHashMap<>();
    table.sourceSchema().columns().stream()
        .filter(
            column ->
                (!column.partition() || mustAgree(column.name(), table))
                    && !json.equals(Optional.of(column.name())))
        .map(column -> new Text(column.name(), same.info().at()))
        .forEach(name -> all.put(name, name));
    if (all.isEmpty()) {
      throw new HivecheckException(
          same.info().at(),
          table.sourceSchema().table() + " has no column to compare but its JSON; use \"pairs\"");
    }
    return all;
  }

  /** A job that reads one partition may well write another. */
  private static boolean mustAgree(String partitionColumn, Table table) {
    return table.target().schema().find(partitionColumn).isPresent()
        && !table.spec().relations().allMatch(side -> side.pins(partitionColumn));
  }
}
