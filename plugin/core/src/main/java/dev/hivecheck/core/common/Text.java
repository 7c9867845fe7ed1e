package dev.hivecheck.core.common;

import java.util.Locale;

/** A scalar, and where it stands. */
public record Text(String value, Location at) {
  /** Hive's names are free of letter case. */
  public Text lowerCase() {
    return new Text(value.toLowerCase(Locale.ROOT), at);
  }
}
