package dev.hivecheck.project.fuzz.document;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Numbers the documents of one spec. A document's key is made of its number. */
public final class Serials {
  /** Five digits: unlike a year or a count, yet within a SMALLINT. */
  static final int FIRST = 10_001;

  private static final Pattern NUMBER = Pattern.compile("[0-9]{5,}");

  private final Set<String> taken = new HashSet<>();
  private int next = FIRST;

  /** The runs of digits in some text that may be a document's own. */
  public static Stream<String> numbersIn(String text) {
    return NUMBER.matcher(text).results().map(MatchResult::group);
  }

  /**
   * So that no document takes the key of a fixture's row, such as one that an earlier run wrote.
   */
  void avoid(String text) {
    numbersIn(text).forEach(taken::add);
  }

  int next() {
    while (taken.contains(String.valueOf(next))) {
      next++;
    }
    return next++;
  }
}
