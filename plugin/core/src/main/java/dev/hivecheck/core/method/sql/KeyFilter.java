package dev.hivecheck.core.method.sql;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.plan.Table;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Sql;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Narrows a query for suspects to those that the client found to differ. */
final class KeyFilter {
  /** The types whose text is the same in Hive and in a sample. */
  private static final Pattern PLAIN_TYPE =
      Pattern.compile("string|(var)?char.*|(tiny|small|big)?int|date");

  /** A key that was cut short, or is not UTF-8, would not find its row. */
  private static final Pattern INEXACT = Pattern.compile("[…\ufffd]|^x'");

  private KeyFilter() {}

  /**
   * A condition that holds for the rows with the keys that a tally lists, if it can name them.
   *
   * @param names how the query writes a column
   */
  static Optional<String> of(Table table, Function<Column, String> names, Tally found) {
    List<Column> key = table.key();
    boolean nameable =
        !key.isEmpty()
            && key.stream()
                .allMatch(column -> PLAIN_TYPE.matcher(column.type().toString()).matches())
            && found.firstKeys().stream()
                .flatMap(List::stream)
                .filter(Objects::nonNull)
                .noneMatch(INEXACT.asPredicate());
    if (!nameable) {
      return Optional.empty();
    }
    // concat_ws leaves NULLs out.
    String text =
        key.stream()
            .map(column -> table.target().dialect().text(names.apply(column), column.type()))
            .collect(joining(", ", "concat_ws(',', ", ")"));
    List<String> listed =
        found.firstKeys().stream()
            .map(
                parts -> Sql.literal(parts.stream().filter(Objects::nonNull).collect(joining(","))))
            .distinct()
            .toList();
    return Optional.of(text + Sql.call(" IN ", listed));
  }
}
