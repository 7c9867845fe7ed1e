package dev.hivecheck.core.spec;

import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import java.util.List;
import java.util.Optional;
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
    Leniency leniency) {
  public static final List<String> KEYS =
      Stream.of(Relation.KEYS, List.of("name", "key", "source"), Leniency.KEYS)
          .flatMap(List::stream)
          .toList();

  public static TableSpec read(Fields fields, Variables variables, Iteration iteration) {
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
        Leniency.ofTable(fields));
  }

  /** The target, and the source if there is one. */
  public Stream<Relation> relations() {
    return Stream.concat(Stream.of(target), source.map(Source::relation).stream());
  }
}
