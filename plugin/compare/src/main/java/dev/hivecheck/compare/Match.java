package dev.hivecheck.compare;

/** How a stored value stands to its source, from best to worst. */
public enum Match {
  EQUAL,
  /** A number was rounded to its column's type, and lost a digit. */
  ROUNDED,
  DIFFERENT;

  static Match of(boolean equal) {
    return equal ? EQUAL : DIFFERENT;
  }

  /** The worse of the two, as for a value that has both as parts. */
  public Match and(Match other) {
    return isWithin(other) ? other : this;
  }

  /** The better of the two. */
  Match or(Match other) {
    return isWithin(other) ? this : other;
  }

  public boolean isWithin(Match worst) {
    return compareTo(worst) <= 0;
  }
}
