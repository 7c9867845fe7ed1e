package dev.hivecheck.core.engine.sandbox;

import dev.hivecheck.core.common.Location;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Turns a statement that was written for a cluster into steps for a sandbox. A mistake in one is an
 * {@link IllegalArgumentException}.
 */
public interface Translator {
  /**
   * A SET. The value is not asked for if the setting is passed over, since it may use a variable
   * that only a cluster has.
   */
  Optional<Step> setting(String name, Supplier<String> value, Location at);

  /** Any other statement, with its variables filled. Its relative paths start at {@code folder}. */
  List<Step> statement(String text, Location at, Path folder);
}
