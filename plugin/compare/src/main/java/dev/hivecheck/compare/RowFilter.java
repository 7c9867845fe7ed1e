package dev.hivecheck.compare;

import static java.util.stream.Collectors.toList;

import dev.hivecheck.compare.convert.ValueList;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code keep}, or a {@code drop}, which leaves out just what the same {@code keep} would keep.
 */
public final class RowFilter {
  /** The value at a path is one of a list. */
  public static final class Term {
    private final JsonPath path;
    private final ValueList values;

    public Term(JsonPath path, ValueList values) {
      this.path = path;
      this.values = values;
    }

    public JsonPath path() {
      return path;
    }

    public ValueList values() {
      return values;
    }
  }

  private final boolean drops;
  private final List<List<Term>> cases;

  public RowFilter(boolean drops, List<List<Term>> cases) {
    this.drops = drops;
    this.cases = cases;
  }

  public boolean drops() {
    return drops;
  }

  /** A row matches if all the terms of any one case hold. */
  public List<List<Term>> cases() {
    return cases;
  }

  Stream<JsonPath> paths() {
    return cases.stream().flatMap(List::stream).map(Term::path);
  }

  /** Whether a row passes every filter, given its value at each path. */
  public static boolean pass(List<RowFilter> filters, Function<JsonPath, @Nullable Json> valueAt) {
    for (RowFilter filter : filters) {
      if (filter.matches(valueAt) == filter.drops) {
        return false;
      }
    }
    return true;
  }

  private boolean matches(Function<JsonPath, @Nullable Json> valueAt) {
    return cases.stream()
        .anyMatch(
            terms ->
                terms.stream()
                    .allMatch(term -> term.values.indexOf(valueAt.apply(term.path)) >= 0));
  }

  static List<?> encode(List<RowFilter> filters) {
    return filters.stream()
        .map(
            filter ->
                Arrays.asList(
                    filter.drops,
                    filter.cases.stream().map(RowFilter::encodeCase).collect(toList())))
        .collect(toList());
  }

  private static List<?> encodeCase(List<Term> terms) {
    return terms.stream()
        .map(term -> Arrays.asList(term.path, term.values.texts()))
        .collect(toList());
  }

  static RowFilter decode(Json encoded) {
    Function<Json, Term> term =
        each -> new Term(JsonPath.parse(each.item(0).text()), ValueList.decode(each.item(1)));
    return new RowFilter(
        Boolean.parseBoolean(encoded.item(0).text()),
        encoded.item(1).map(terms -> terms.map(term)));
  }
}
