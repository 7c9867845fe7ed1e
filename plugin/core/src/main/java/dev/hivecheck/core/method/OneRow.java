package dev.hivecheck.core.method;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.core.sql.Query;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The accumulator of a result that has exactly one row. */
public final class OneRow<T> implements Accumulator<T> {
  private final BiFunction<Query.Result, Long, T> reader;
  private Query.@Nullable Result only;

  /** {@code reader} takes that row, and the number of table rows. */
  public OneRow(BiFunction<Query.Result, Long, T> reader) {
    this.reader = reader;
  }

  @Override
  public void add(Query.Result result, long rows) {
    if (only != null) {
      throw new IllegalStateException("A streamed result must be added up");
    }
    only = result;
  }

  @Override
  public T finish(long rows) {
    return reader.apply(requireNonNull(only), rows);
  }
}
