package dev.hivecheck.core.proof;

import dev.hivecheck.core.sql.Sql;
import java.util.List;
import java.util.stream.Stream;

/** Digests made of built-in functions. */
public final class SqlDigest {
  private SqlDigest() {}

  /** Sixty bits of MD5 over text, which leaves BIGINT's sign alone. */
  public static String of(String text) {
    return "CAST(conv(substr(md5(" + text + "), 1, 15), 16, 10) AS BIGINT)";
  }

  /** Text that no other list of strings and NULLs gives: each has its length before it. */
  public static String frame(List<String> strings) {
    Stream<String> framed =
        strings.stream()
            .map(
                string ->
                    "if(%1$s IS NULL, '-', concat(length(%1$s), ':', %1$s))".formatted(string));
    return strings.isEmpty() ? "''" : Sql.call("concat", framed.toList());
  }
}
