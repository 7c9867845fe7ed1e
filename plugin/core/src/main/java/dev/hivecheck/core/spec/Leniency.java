package dev.hivecheck.core.spec;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.yaml.Fields;
import dev.hivecheck.core.yaml.Value;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What a check lets pass. Set on a table, it holds for all of that table's checks. */
public record Leniency(Set<Kind> allowed, Tolerance tolerance, boolean warnOnly) {
  public static final List<String> KEYS = List.of("allow", "tolerate", "severity");
  public static final Leniency STRICT = new Leniency(Set.of(), Tolerance.NONE, false);

  /** This leniency, with the kinds that {@code fields} adds and the settings that it replaces. */
  public Leniency overriddenBy(Fields fields) {
    Set<Kind> kinds = new TreeSet<>(allowed);
    for (Value kind : fields.optional("allow").map(Value::items).orElse(List.of())) {
      kind.oneOf(List.of(Kind.values())).ifPresent(kinds::add);
    }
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
            .orElse(warnOnly));
  }
}
