package dev.hivecheck.core.spec;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.RowRule;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.common.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The table or query that a target was made from.
 *
 * @param rows the rows that the job makes of the source's
 * @param distinct whether rows that repeat all that is read of them are dropped beforehand
 */
public record Source(
    Relation relation,
    Optional<Operand> json,
    RowRule rows,
    List<Part> key,
    List<Part> latest,
    boolean distinct) {

  /**
   * A part of {@code key} or {@code latest}: a column's name, or a value that is made from the
   * source's JSON.
   */
  public record Part(Text text, Optional<ColumnRule> rule) {}

  /** The paths by which rows are made and named. */
  public List<JsonPath> paths() {
    Stream<JsonPath> ofKey =
        key.stream().flatMap(part -> part.rule().stream()).flatMap(rule -> rule.paths().stream());
    return Stream.concat(rows.paths().stream(), ofKey).toList();
  }
}
