package dev.hivecheck.core.spec;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.EachStep;
import dev.hivecheck.compare.RowRule;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a table's {@code source}. */
record SourceSpecReader(List<Text> targetKey, Variables variables) {
  private static final List<String> KEYS =
      Stream.of(
              Relation.KEYS,
              List.of("query", "json", "each", "key", "latest", "distinct"),
              FilterReader.KEYS)
          .flatMap(List::stream)
          .toList();
  private static final List<String> STEP_KEYS =
      Stream.concat(Stream.of("path", "outer"), FilterReader.KEYS.stream()).toList();
  private static final int MAX_STEPS = 10;

  Source read(Value value) {
    Fields fields = value.fields(KEYS);
    List<EachStep> each = each(fields);
    PathReader paths = new PathReader(each.size(), 0);
    List<Source.Part> latest = parts(fields, "latest", paths, Set.of());
    if (targetKey.isEmpty()) {
      fields.refuse("latest", "\"latest\" keeps one row for each key; add the table's \"key\"");
    }
    String distinct =
        fields
            .optional("distinct")
            .flatMap(how -> how.oneOf(List.of("true", "false", "values")))
            .orElse("false");
    List<@Nullable ColumnRule> versions = new ArrayList<>();
    latest.forEach(part -> versions.add(part.rule().orElse(null)));
    Source source =
        new Source(
            Relation.read(fields, variables),
            fields.optional("json").flatMap(json -> Operand.read(json, variables)),
            new RowRule(
                new FilterReader(paths, variables).read(fields),
                each,
                versions,
                distinct.equals("values") && latest.isEmpty()),
            key(fields, paths),
            latest,
            distinct.equals("true"));
    if (!source.paths().isEmpty()) {
      fields.required("json", "the column that the source's paths go into");
    }
    return source;
  }

  /**
   * After a mistake a step is still there, so that the paths which count on it are not blamed too.
   */
  private List<EachStep> each(Fields fields) {
    List<Value> items = fields.items("each");
    if (items.size() > MAX_STEPS) {
      fields.refuse(
          "each",
          "\"each\" is past the limit of "
              + MAX_STEPS
              + " steps; check the job's tables one by one");
      items = items.subList(0, MAX_STEPS);
    }
    List<EachStep> steps = new ArrayList<>();
    for (Value item : items) {
      int level = steps.size();
      Fields step =
          item.isMapping() ? item.fields(STEP_KEYS) : new Fields(item, Map.of("path", item));
      steps.add(
          new EachStep(
              step.required("path", "the path to the array")
                  .flatMap(new PathReader(level, items.size() - level)::readContainer)
                  .orElse(JsonPath.ROOT),
              new FilterReader(new PathReader(level + 1, items.size() - level - 1), variables)
                  .read(step),
              step.isTrue("outer")));
    }
    return steps;
  }

  private List<Source.Part> key(Fields fields, PathReader paths) {
    if (!fields.has("key")) {
      return targetKey.stream().map(name -> new Source.Part(name, Optional.empty())).toList();
    }
    int size = fields.items("key").size();
    if (size != targetKey.size()) {
      fields
          .whole()
          .mistake(
              "the source's key has %s, and the table's has %d; list the same parts, in the same order"
                  .formatted(Words.count(size, "part"), targetKey.size()));
    }
    return parts(fields, "key", paths, Set.of(Kind.ROUNDED));
  }

  private List<Source.Part> parts(
      Fields fields, String key, PathReader paths, Set<Kind> allowable) {
    List<Source.Part> parts = new ArrayList<>();
    for (Value item : fields.items(key)) {
      if (item.isScalar() && item.scalars().noneMatch(text -> text.matches("(?s)[$@].*"))) {
        item.text()
            .ifPresent(name -> parts.add(new Source.Part(name.lowerCase(), Optional.empty())));
      } else {
        new ColumnReader(paths, variables)
            .read(key, item, allowable)
            .ifPresent(
                rule ->
                    parts.add(
                        new Source.Part(
                            new Text(rule.paths().get(0).toString(), item.at()),
                            Optional.of(rule))));
      }
    }
    return parts;
  }
}
