package dev.hivecheck.core.spec;

import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * One item of {@code tables}, without its checks.
 *
 * @param name the first part of its checks' ids
 */
public record TableSpec(
    String name,
    Iteration iteration,
    Relation target,
    List<Text> key,
    Optional<Source> source,
    Leniency leniency,
    Set<Trap> skippedTraps) {
  public static final List<String> KEYS =
      Stream.of(Relation.KEYS, List.of("name", "key", "source", Trap.KEY), Leniency.KEYS)
          .flatMap(List::stream)
          .toList();

  /** {@code skippedByFile} are the traps that the spec turns off for all its tables. */
  static TableSpec read(
      Fields fields, Variables variables, Iteration iteration, Set<Trap> skippedByFile) {
    Set<Trap> skipped = new TreeSet<>(skippedByFile);
    skipped.addAll(Trap.skippedBy(fields));
    Relation target = Relation.read(fields, variables);
    List<Text> key = fields.texts("key").stream().map(Text::lowerCase).toList();
    return new TableSpec(
        fields
            .optional("name")
            .flatMap(Value::text)
            .map(Text::value)
            .orElse(target.table().toString()),
        iteration,
        target,
        key,
        fields.optional("source").map(new SourceSpecReader(key, variables)::read),
        Leniency.ofTable(fields),
        skipped);
  }

  /** The target, and the source if there is one. */
  public Stream<Relation> relations() {
    return Stream.concat(Stream.of(target), source.map(Source::relation).stream());
  }
}
