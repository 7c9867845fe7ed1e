package dev.hivecheck.core.engine.sandbox;

import java.util.function.Consumer;

/** Hands a fixture's records over as it reads them, and throws at the first that is wrong. */
public interface Feed<T> {
  void forEach(Consumer<T> action);
}
