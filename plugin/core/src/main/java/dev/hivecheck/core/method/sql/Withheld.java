package dev.hivecheck.core.method.sql;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The target rows that a join must not prove, because the client needs them to judge its suspects
 * rightly.
 *
 * @param sharedKeys whether that is so for every row whose key another has too
 * @param keys those of further rows; past {@link #MAX_KEYS}, no row is proved
 */
record Withheld(boolean sharedKeys, Set<List<@Nullable String>> keys) {
  static final Withheld NONE = new Withheld(false, Set.of());
  static final int MAX_KEYS = 10_000;
}
