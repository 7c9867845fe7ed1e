package dev.hivecheck.compare.tally;

import java.util.Locale;

/** The kinds of difference, named as specs and reports name them. */
public enum Kind {
  MISSING_KEY,
  DROPPED_NULL,
  EXTRA_KEY,
  DIFFERENT_VALUE,
  ROUNDED,
  DUPLICATE_JSON_KEY,
  INVALID_JSON,
  NOT_AN_OBJECT,
  MISSING_ROW,
  EXTRA_ROW,
  DUPLICATE_ROW,
  BROKEN_RULE,
  EMPTY;

  private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

  public static Kind of(String label) {
    return valueOf(label.toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  @Override
  public String toString() {
    return label;
  }
}
