package dev.hivecheck.compare;

import static java.util.stream.Collectors.toList;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which rows a job makes of its source's. It filters them, gives each element of its arrays a row,
 * and then may keep only the latest of each key, or one of those that agree.
 */
public final class RowRule {
  public static final RowRule ONE_TO_ONE =
      new RowRule(Collections.emptyList(), Collections.emptyList(), Collections.emptyList(), false);

  private final List<RowFilter> documentFilters = new ArrayList<>();
  private final List<RowFilter> rowFilters = new ArrayList<>();
  private final List<EachStep> each;
  private final List<@Nullable ColumnRule> latest;
  private final boolean distinct;

  public RowRule(
      List<RowFilter> filters,
      List<EachStep> each,
      List<@Nullable ColumnRule> latest,
      boolean distinct) {
    for (RowFilter filter : filters) {
      (filter.paths().allMatch(path -> path.depth() == 0) ? documentFilters : rowFilters)
          .add(filter);
    }
    this.each = each;
    this.latest = latest;
    this.distinct = distinct;
  }

  /** The source's filters that need no element, and so apply to whole documents. */
  public List<RowFilter> documentFilters() {
    return documentFilters;
  }

  /** Its other filters, which apply to the rows that {@code each} makes. */
  public List<RowFilter> rowFilters() {
    return rowFilters;
  }

  /** The outermost first. */
  public List<EachStep> each() {
    return each;
  }

  /** The values that tell which row of a key is the latest, with null for each that is a column. */
  public List<@Nullable ColumnRule> latest() {
    return latest;
  }

  /** Whether rows that agree in all that is compared count once. */
  public boolean isDistinct() {
    return distinct;
  }

  /** If so, checksums prove nothing: no row can tell by itself whether it counts. */
  public boolean deduplicates() {
    return distinct || !latest.isEmpty();
  }

  public boolean hasFilter() {
    return filters().findAny().isPresent();
  }

  public boolean isOneToOne() {
    return each.isEmpty() && !hasFilter() && !deduplicates();
  }

  private Stream<RowFilter> filters() {
    return Stream.concat(
        ownFilters().stream(), each.stream().flatMap(step -> step.filters().stream()));
  }

  private List<RowFilter> ownFilters() {
    return Stream.concat(documentFilters.stream(), rowFilters.stream()).collect(toList());
  }

  /** All the paths that it reads. */
  public List<JsonPath> paths() {
    List<JsonPath> paths =
        each.stream().map(EachStep::path).collect(Collectors.toCollection(ArrayList::new));
    filters().flatMap(RowFilter::paths).forEach(paths::add);
    for (ColumnRule part : latest) {
      paths.addAll(part == null ? Collections.emptyList() : part.paths());
    }
    return paths;
  }

  List<?> encode() {
    return Arrays.asList(
        RowFilter.encode(ownFilters()),
        each.stream().map(EachStep::encode).collect(toList()),
        latest.stream().map(ColumnRule::encodeOrNull).collect(toList()),
        distinct);
  }

  static RowRule decode(Json encoded) {
    return new RowRule(
        encoded.item(0).map(RowFilter::decode),
        encoded.item(1).map(EachStep::decode),
        encoded.item(2).map(ColumnRule::decodeOrNull),
        Boolean.parseBoolean(encoded.item(3).text()));
  }
}
