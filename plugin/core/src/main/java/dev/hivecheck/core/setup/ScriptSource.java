package dev.hivecheck.core.setup;

import dev.hivecheck.core.engine.sandbox.Step;
import dev.hivecheck.core.engine.sandbox.Translator;
import dev.hivecheck.core.spec.Variables;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads a script's statements. */
public interface ScriptSource {
  /**
   * Each step goes to {@code steps} before the next statement is read, since it may make a file
   * that the next one names.
   */
  void read(Path script, Variables variables, Translator translator, Consumer<Step> steps);
}
