package dev.hivecheck.core.spec;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a check lets pass. Set on a table, it holds for all of that table's checks.
 *
 * @param allowsEmptyTable whether {@code empty} is allowed on the table, and not just on the check
 * @param allowsMasks whether the server may hide rows or mask columns
 */
public record Leniency(
    Set<Kind> allowed,
    Tolerance tolerance,
    boolean warnOnly,
    boolean allowsEmptyTable,
    boolean allowsMasks) {
  public static final List<String> KEYS = List.of("allow", "tolerate", "severity");

  private static final String MASKED = "masked";

  /** Reads a table's. */
  static Leniency ofTable(Fields fields) {
    List<Object> allowed = allowed(fields);
    return new Leniency(
            Set.of(), Tolerance.NONE, false, allowed.contains(Kind.EMPTY), allowed.contains(MASKED))
        .with(allowed, fields);
  }

  /**
   * This leniency, with the kinds that a check's {@code fields} add and the settings that they
   * replace.
   */
  public Leniency overriddenBy(Fields fields) {
    List<Object> more = allowed(fields);
    if (more.contains(MASKED)) {
      fields.refuse(
          "allow", "\"masked\" is said of a whole table; move it to the table's \"allow\"");
    }
    return with(more, fields);
  }

  private static List<Object> allowed(Fields fields) {
    List<Object> choices =
        Stream.<Object>concat(Stream.of(Kind.values()), Stream.of(MASKED)).toList();
    return fields.optional("allow").map(Value::items).orElse(List.of()).stream()
        .flatMap(item -> item.oneOf(choices).stream())
        .toList();
  }

  private Leniency with(List<Object> more, Fields fields) {
    Set<Kind> kinds = new TreeSet<>(allowed);
    Stream.of(Kind.values()).filter(more::contains).forEach(kinds::add);
    return new Leniency(
        kinds,
        fields
            .optional("tolerate")
            .flatMap(value -> value.parse(Tolerance::parse))
            .orElse(tolerance),
        fields
            .optional("severity")
            .flatMap(value -> value.oneOf(List.of("fail", "warn")))
            .map("warn"::equals)
            .orElse(warnOnly),
        allowsEmptyTable,
        allowsMasks);
  }
}
