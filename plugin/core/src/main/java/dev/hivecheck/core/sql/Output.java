package dev.hivecheck.core.sql;

import java.util.Optional;

/** A column of a {@link Select}'s result: its name, and how to read it from its place in a row. */
public record Output<T>(String name, Type<T> type) {
  /** A BIGINT. A sum over no rows is 0. */
  public static final Type<Long> SUM = Row::sum;

  /** Text that is never NULL. */
  public static final Type<String> TEXT = Row::text;

  public static final Type<Optional<String>> OPTIONAL_TEXT =
      (row, column) -> Optional.ofNullable(row.textOrNull(column));

  /** A BINARY. NULL has no bytes. */
  public static final Type<byte[]> BYTES = Row::bytes;

  /** Reads one value. */
  public interface Type<T> {
    T read(Row row, int column);
  }
}
