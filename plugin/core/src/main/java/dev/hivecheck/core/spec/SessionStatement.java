package dev.hivecheck.core.spec;

import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.spec.yaml.Value;
import dev.hivecheck.core.sql.Placeholders;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One item of {@code session}. Only statements that change nothing but the session are let through.
 */
public final class SessionStatement {
  private static final Pattern ALLOWED =
      Pattern.compile("(?is)SET\\s+([^\\s=]+)\\s*=.*|ADD\\s+JARS?\\s+\\S.*");

  private SessionStatement() {}

  public static Optional<Text> read(Value value, Variables variables) {
    return value.parse(
        typed -> new Text(fill(typed.strip().replaceFirst("\\s*;$", ""), variables), value.at()));
  }

  /** The setting that a statement names; none for ADD JAR. */
  public static Optional<String> settingOf(String statement) {
    return Optional.of(ALLOWED.matcher(statement))
        .filter(Matcher::matches)
        .map(parts -> parts.group(1));
  }

  /** What a statement sets or adds, which may be a secret. */
  public static String valueOf(String statement) {
    return statement.replaceFirst("(?is)SET[^=]*=|ADD\\s+\\w+", "").strip();
  }

  /** Hive reads the rest of such a line as raw text, with no quotes or escapes. */
  private static String fill(String typed, Variables variables) {
    if (!ALLOWED.matcher(typed).matches()) {
      throw new IllegalArgumentException(
          "only SET name=value and ADD JAR may stand here; other statements go in a script under"
              + " \"setup\"");
    }
    String filled = Placeholders.fillText(typed, variables::valueOf);
    if (filled.matches("(?s).*(;|\\R|\\$\\{).*")) {
      throw new IllegalArgumentException(
          "write one statement an item, with no semicolon, line break or ${ in its values");
    }
    return filled;
  }
}
