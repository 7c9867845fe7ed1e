package dev.hivecheck.core.spec.yaml;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Words;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;

/** Gathers mistakes, so that the user hears of all at once. */
public final class Mistakes {
  private static final int MAX_SHOWN = 200;

  private record Mistake(Location at, String message) {}

  private final Set<Mistake> found = new LinkedHashSet<>();

  public void add(Location at, String message) {
    found.add(new Mistake(at, message));
  }

  boolean anyBetween(Location first, int lastLine) {
    return found.stream()
        .map(Mistake::at)
        .anyMatch(
            at ->
                at.file().equals(first.file())
                    && at.line() >= first.line()
                    && at.line() <= lastLine);
  }

  public void throwIfAny() {
    if (found.isEmpty()) {
      return;
    }
    Comparator<Location> inReadingOrder =
        Comparator.comparing(Location::file)
            .thenComparingInt(Location::line)
            .thenComparingInt(Location::column);
    throw new HivecheckException(
        found.stream()
            .sorted(Comparator.comparing(Mistake::at, inReadingOrder))
            .limit(MAX_SHOWN)
            .map(mistake -> mistake.at() + ": " + mistake.message())
            .collect(
                joining(
                    "\n",
                    "The specs have " + Words.count(found.size(), "mistake") + ":\n",
                    found.size() > MAX_SHOWN ? "\n…" : "")));
  }
}
