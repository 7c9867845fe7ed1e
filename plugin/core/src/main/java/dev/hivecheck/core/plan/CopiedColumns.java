package dev.hivecheck.core.plan;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.spec.Check;
import dev.hivecheck.core.spec.Source;
import dev.hivecheck.core.sql.Column;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Works out which columns {@code same} compares. */
final class CopiedColumns {
  private CopiedColumns() {}

  /** From the target's names to the source's values. */
  static Map<Text, Column> originals(Check.Same same, Table table) {
    Map<Text, Column> originals = new LinkedHashMap<>();
    same.listed()
        .forEach(
            (copy, original) ->
                originals.put(
                    copy,
                    original.expression()
                        ? new Column(
                            "expression for " + copy.lowerCase().value(),
                            table.types().of(original.text()),
                            false,
                            Optional.of(original.text().value()))
                        : table.sourceSchema().column(original.text())));
    return originals.isEmpty() ? all(same, table) : originals;
  }

  private static Map<Text, Column> all(Check.Same same, Table table) {
    Optional<String> json =
        table.spec().source().flatMap(Source::json).map(input -> input.text().value());
    Map<Text, Column> all = new LinkedHashMap<>();
    table.sourceSchema().columns().stream()
        .filter(
            column ->
                (!column.partition() || mustAgree(column.name(), table))
                    && !json.equals(Optional.of(column.name())))
        .forEach(column -> all.put(new Text(column.name(), same.info().at()), column));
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
