package dev.hivecheck.core.spec;

import dev.hivecheck.compare.RowFilter;
import dev.hivecheck.compare.convert.ValueList;
import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code keep} and {@code drop}. Each is a mapping from paths to values, or a list of such.
 */
record FilterReader(PathReader paths, Variables variables) {
  static final List<String> KEYS = List.of("keep", "drop");

  List<RowFilter> read(Fields fields) {
    return KEYS.stream()
        .filter(fields::has)
        .map(
            key ->
                new RowFilter(
                    key.equals("drop"), fields.items(key).stream().map(this::terms).toList()))
        .toList();
  }

  private List<RowFilter.Term> terms(Value mapping) {
    List<RowFilter.Term> terms = new ArrayList<>();
    for (Value.Member member : mapping.members()) {
      List<@Nullable String> values = new ArrayList<>();
      member.value().someItems().forEach(item -> values.add(variables.textOrNull(item)));
      paths
          .read(member.keyNode())
          .ifPresent(path -> terms.add(new RowFilter.Term(path, new ValueList(values))));
    }
    if (terms.isEmpty()) {
      mapping.mistakeUnlessExplained(
          "this filter names no path; write one with its values, as in {\"$.type\": [pay,"
              + " refund]}");
    }
    return terms;
  }
}
