package dev.hivecheck.core.common;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The user's files that a piece of work has read or looked for, as they were just before it did.
 * While they stay so, the work's result stands.
 *
 * <p>Only running a script tells which files it takes. So whatever opens one {@linkplain #note
 * notes} it, as {@link ProjectFiles} does, and the note goes to the thread's recording if it has
 * one.
 */
public final class Inputs {
  private static final ThreadLocal<Inputs> RECORDING = new ThreadLocal<>();

  private final Predicate<Path> ignored;
  private final Map<Path, Stamp> files = new HashMap<>();
  private final Map<Object, Supplier<List<Path>>> searches = new HashMap<>();

  /** {@code ignored} is given absolute paths. */
  public Inputs(Predicate<Path> ignored) {
    this.ignored = ignored;
  }

  /** Does some work, and adds what it notes, even if it fails. */
  public <T> T record(Supplier<T> work) {
    RECORDING.set(this);
    try {
      return work.get();
    } finally {
      RECORDING.remove();
    }
  }

  /** Says that a file is about to be read or looked for. */
  public static void note(Path file) {
    Optional.ofNullable(RECORDING.get()).ifPresent(inputs -> inputs.add(file));
  }

  /**
   * Says that the files which a search finds matter, now and later. Searches with equal keys find
   * the same.
   */
  public static void note(Object key, Supplier<List<Path>> search) {
    Inputs inputs = RECORDING.get();
    if (inputs != null && inputs.searches.putIfAbsent(key, search) == null) {
      attempt(search).forEach(inputs::add);
    }
  }

  private void add(Path file) {
    if (!ignored.test(absolute(file))) {
      files.computeIfAbsent(absolute(file), Stamp::of);
    }
  }

  /** New inputs that start with one of these files, as it was then. */
  public Inputs only(Path file) {
    Inputs one = new Inputs(ignored);
    one.files.computeIfAbsent(absolute(file), files::get);
    return one;
  }

  public boolean haveChanged() {
    return !changes(List.of(this)).isEmpty();
  }

  /** The files that have changed, come or gone, as they are now. */
  public static Map<Path, Stamp> changes(Collection<Inputs> all) {
    Map<Path, Stamp> changes = new TreeMap<>();
    Map<Object, List<Path>> found = new HashMap<>();
    for (Inputs inputs : all) {
      inputs.files.forEach(
          (file, then) -> {
            Stamp now = then.again(file);
            if (!now.equals(then)) {
              changes.put(file, now);
            }
          });
      inputs.searches.forEach(
          (key, search) ->
              found.computeIfAbsent(key, unused -> attempt(search)).stream()
                  .filter(file -> !inputs.files.containsKey(file) && !inputs.ignored.test(file))
                  .forEach(file -> changes.put(file, Stamp.of(file))));
    }
    return changes;
  }

  /** The work itself reports a search that fails. Once that is mended, all it finds is new. */
  private static List<Path> attempt(Supplier<List<Path>> search) {
    try {
      return search.get().stream().map(Inputs::absolute).toList();
    } catch (RuntimeException failed) {
      return List.of();
    }
  }

  private static Path absolute(Path file) {
    return file.toAbsolutePath().normalize();
  }
}
