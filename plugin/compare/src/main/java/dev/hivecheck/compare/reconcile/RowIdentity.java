package dev.hivecheck.compare.reconcile;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.convert.UnreadableValueException;
import dev.hivecheck.compare.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells which source rows count as the same, though their JSON differs. A step such as {@code
 * format} can make one value of millions, and under {@code distinct: values} such rows are one.
 */
final class RowIdentity {
  private final List<ReconcileRule> rules;
  private final List<ExpectedRows> expected;
  private final List<ExactDigest> digests;
  private final boolean distinct;
  private final boolean converts;

  RowIdentity(List<ReconcileRule> rules) {
    this.rules = rules;
    this.expected = rules.stream().map(ExpectedRows::new).collect(toList());
    this.digests = rules.stream().map(ExactDigest::new).collect(toList());
    this.distinct = rules.get(0).rows().isDistinct();
    this.converts =
        rules.stream()
            .flatMap(rule -> rule.expected().columns().stream())
            .anyMatch(column -> !column.steps().isEmpty());
  }

  /** If not, only rows with the same payload are the same. */
  boolean isNeeded() {
    return distinct || converts;
  }

  List<String> of(List<SideRow> parts) {
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      List<Cell> stored =
          distinct && !parts.get(i).rowless
              ? expected.get(i).passing(parts.get(i), Match.EQUAL)
              : null;
      texts.add(
          stored != null
              ? Long.toString(digests.get(i).of(Packed.of(stored)))
              : converted(parts.get(i), rules.get(i)));
    }
    return texts;
  }

  /** The row's text, with each column's expected value in place of the JSON's. */
  private static String converted(SideRow row, ReconcileRule rule) {
    Map<String, Json> members = new HashMap<>(requireNonNull(row.extract).members());
    try {
      for (ColumnRule column : rule.expected().columns()) {
        ColumnRule whole = column.uncut();
        Json value = (whole == null ? column : whole).expected(members.remove(column.name()));
        if (value != null) {
          members.put(column.name(), value);
        }
      }
      return row.encodeWith(members);
    } catch (UnreadableValueException e) {
      return "unreadable " + row.encode();
    }
  }
}
