package dev.hivecheck.compare.json;

import org.jspecify.annotations.Nullable;

/**
 * What a path can start at: the document for {@code $}, and an element of {@code each} for
 * {@code @}, {@code @@} and so on. Elements go by that number of signs. One that has not been
 * entered is absent, as in the row that {@code outer} gives.
 */
public final class Scope {
  /** An element's place in its array, and that array's size. */
  public static final class Position {
    public static final Position NONE = new Position(-1, 0);

    public final int index;
    public final int size;

    public Position(int index, int size) {
      this.index = index;
      this.size = size;
    }
  }

  private final int signs;
  private final Json value;
  private final Position position;
  private final @Nullable Scope enclosing;

  private Scope(int signs, Json value, Position position, @Nullable Scope enclosing) {
    this.signs = signs;
    this.value = value;
    this.position = position;
    this.enclosing = enclosing;
  }

  public static Scope of(Json document) {
    return new Scope(0, document, Position.NONE, null);
  }

  public Scope enter(int itsSigns, Json element, Position itsPosition) {
    return new Scope(itsSigns, element, itsPosition, this);
  }

  /** The same elements, with {@code $} standing for another value. */
  public Scope rebase(Json root) {
    return enter(0, root, Position.NONE);
  }

  /** The element with this many signs, or with none the document. */
  public @Nullable Json value(int wanted) {
    Scope scope = lookUp(wanted);
    return scope == null ? null : scope.value;
  }

  public Position position(int wanted) {
    Scope scope = lookUp(wanted);
    return scope == null ? Position.NONE : scope.position;
  }

  private @Nullable Scope lookUp(int wanted) {
    Scope scope = this;
    while (scope != null && scope.signs != wanted) {
      scope = scope.enclosing;
    }
    return scope;
  }
}
