package dev.hivecheck.core.method.sql;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.plan.Table;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Sql;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Narrows a query to keys that the client has found. */
final class KeyFilter {
  /** The types whose text is the same in Hive and in a sample. */
  private static final Pattern PLAIN_TYPE =
      Pattern.compile("string|(var)?char.*|(tiny|small|big)?int|date");

  /** A key that was cut short, or is not UTF-8, would not find its row. */
  private static final Pattern INEXACT = Pattern.compile("[…\ufffd]|^x'");

  private KeyFilter() {}

  /**
   * A condition that holds for the rows with these keys, and perhaps for others, if it can name
   * them.
   *
   * @param names how the query writes a column
   */
  static Optional<String> of(
      Table table, Function<Column, String> names, Collection<List<@Nullable String>> keys) {
    List<Column> key = table.key();
    List<Integer> plain =
        IntStream.range(0, key.size())
            .filter(i -> PLAIN_TYPE.matcher(key.get(i).type().toString()).matches())
            .boxed()
            .toList();
    List<List<String>> parts =
        keys.stream()
            .map(own -> plain.stream().flatMap(i -> Stream.ofNullable(own.get(i))).toList())
            .toList();
    if (plain.isEmpty() || parts.stream().flatMap(List::stream).anyMatch(INEXACT.asPredicate())) {
      return Optional.empty();
    }
    // concat_ws leaves NULLs out.
    String text =
        plain.stream()
            .map(key::get)
            .map(column -> table.target().dialect().text(names.apply(column), column.type()))
            .collect(joining(", ", "concat_ws(',', ", ")"));
    return Optional.of(
        text
            + Sql.call(
                " IN ",
                parts.stream().map(own -> Sql.literal(String.join(",", own))).distinct().toList()));
  }
}
