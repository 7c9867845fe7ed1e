package dev.hivecheck.core.sql;

import dev.hivecheck.core.common.HivecheckException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row of a result: bytes for a BINARY column, and text for any other. Columns count from 0. */
public record Row(List<@Nullable Object> values) {
  public boolean isNull(int column) {
    return values.get(column) == null;
  }

  public @Nullable String textOrNull(int column) {
    return (String) values.get(column);
  }

  public String text(int column) {
    return (String) present(column);
  }

  /** The bytes of a BINARY column; none for NULL. */
  public byte[] bytes(int column) {
    return values.get(column) instanceof byte[] bytes ? bytes : new byte[0];
  }

  public long number(int column) {
    return Long.parseLong(text(column));
  }

  /** A sum, which Hive gives as NULL over no rows. */
  public long sum(int column) {
    return isNull(column) ? 0 : number(column);
  }

  private Object present(int column) {
    Object value = values.get(column);
    if (value == null) {
      throw new HivecheckException(
          "The server returned NULL in column "
              + (column + 1)
              + " of a result, which cannot be; the result is damaged");
    }
    return value;
  }
}
