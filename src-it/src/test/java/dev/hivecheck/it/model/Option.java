package dev.hivecheck.it.model;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What a spec can say, and with it what a job does. */
public enum Option {
  SOURCE,
  MAP,
  STRUCT,
  COLUMNS,
  SAME_LIST(SOURCE),
  SAME_RENAMED(SOURCE),
  SAME_ALL(SOURCE),
  /** The source's key is a path into its JSON. */
  KEY_PATH(SOURCE),
  EACH(KEY_PATH),
  NO_KEY(SAME_LIST),
  REPEATED_KEY(SAME_LIST),
  DISTINCT(SOURCE),
  PATH,
  /** The object on the way to the path is a string that holds JSON. */
  ENCODED(PATH),
  EXPRESSION,
  COMPLETE(COLUMNS),
  IGNORE_KEYS(MAP),
  NULL_IF(COLUMNS),
  DEFAULT(COLUMNS),
  /** Rows of another kind are not the job's, and a variable names the right kind. */
  WHERE,
  /** The spec lists two partitions. */
  DAYS,
  RULE,
  UNIQUE,
  ALLOW_DROPPED_NULL(MAP),
  ALLOW_ROUNDED(COLUMNS),
  ALLOW_MISSING_ROW(SOURCE),
  ALLOW_EMPTY_PAIR(COLUMNS, DAYS),
  TOLERATE(COLUMNS),
  WARN,
  FALLBACK(COLUMNS),
  TEXT(COLUMNS),
  VALUES(COLUMNS),
  OTHERWISE(VALUES),
  DIVIDE(COLUMNS),
  TIME(COLUMNS),
  ZONE(TIME),
  FORMAT(TIME),
  TRUNCATE(TIME),
  ALLOW_IN_ONE_COLUMN(COLUMNS),
  /** The source's key is written as a column is. */
  KEY_STEPS(KEY_PATH),
  KEEP(SOURCE),
  DROP(SOURCE),
  /** The items are in boxes. */
  NESTED(EACH, COLUMNS),
  OUTER(EACH),
  /** Each array starts with a gift, which gets no row. */
  DROP_ELEMENTS(EACH),
  INDEX(EACH),
  SIDE_BY_SIDE(EACH, COLUMNS),
  LATEST(SOURCE, COLUMNS),
  DISTINCT_VALUES(SOURCE, COLUMNS),
  QUERY(SOURCE),
  SAME_EXPRESSION(SOURCE),
  /** The partition's day is computed from another variable. */
  COMPUTED_DAY;

  private static final List<Set<Option>> AT_MOST_ONE =
      List.of(
          Set.of(SAME_LIST, SAME_RENAMED, SAME_ALL, SAME_EXPRESSION),
          Set.of(NO_KEY, REPEATED_KEY, LATEST),
          Set.of(DISTINCT, DISTINCT_VALUES),
          Set.of(SAME_ALL, DISTINCT_VALUES),
          Set.of(OUTER, RULE),
          Set.of(NO_KEY, REPEATED_KEY, UNIQUE),
          Set.of(NO_KEY, KEY_PATH),
          Set.of(NO_KEY, ALLOW_MISSING_ROW, TOLERATE),
          Set.of(REPEATED_KEY, ALLOW_MISSING_ROW, TOLERATE));

  /** Options that together promise more than each does alone. */
  public static final List<List<Option>> ENTANGLED =
      List.of(
          List.of(EACH, COMPLETE),
          List.of(EACH, COMPLETE, PATH),
          List.of(SAME_ALL, DAYS),
          List.of(NO_KEY, STRUCT),
          List.of(NESTED, OUTER, DROP_ELEMENTS, INDEX, SIDE_BY_SIDE, COMPLETE, MAP, KEEP),
          List.of(LATEST, ALLOW_MISSING_ROW, DROP, ZONE, FORMAT, TRUNCATE, DIVIDE, OTHERWISE),
          List.of(DISTINCT_VALUES, NO_KEY, TEXT, TRUNCATE));

  private final List<Option> needs;

  Option(Option... needs) {
    this.needs = List.of(needs);
  }

  /** This option, what it needs, and a map if it would otherwise check nothing. */
  public Set<Option> alone() {
    Set<Option> options = withNeeds().collect(toCollection(TreeSet::new));
    if (this == NO_KEY
        || this == REPEATED_KEY
        || Collections.disjoint(options, Set.of(SOURCE, STRUCT, COLUMNS, RULE, UNIQUE))) {
      options.add(MAP);
    }
    return options;
  }

  public static Set<Option> together(List<Option> options) {
    return options.stream().flatMap(Option::withNeeds).collect(toCollection(TreeSet::new));
  }

  /** About half of all options, of which none contradicts another. */
  public static Set<Option> combine(Random random) {
    List<Option> shuffled = new ArrayList<>(List.of(values()));
    Collections.shuffle(shuffled, random);
    Set<Option> options = new TreeSet<>();
    for (Option option : shuffled.subList(0, shuffled.size() / 2)) {
      Set<Option> more = new TreeSet<>(options);
      more.addAll(option.alone());
      if (AT_MOST_ONE.stream()
          .allMatch(rivals -> rivals.stream().filter(more::contains).count() <= 1)) {
        options = more;
      }
    }
    return options;
  }

  private Stream<Option> withNeeds() {
    return Stream.concat(Stream.of(this), needs.stream().flatMap(Option::withNeeds));
  }
}
