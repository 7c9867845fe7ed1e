package dev.hivecheck.compare.json;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A parsed JSON value. It keeps what most trees drop: its own text, and repeated keys. */
public final class Json {
  /** The six types of JSON. */
  public enum Type {
    OBJECT,
    ARRAY,
    STRING,
    NUMBER,
    BOOLEAN,
    NULL
  }

  public static final Json NULL = scalar(Type.NULL, "null");

  private final Type type;
  private final String source;
  private final int start;
  private final int end;
  private final List<Json> items;
  private final Map<String, Json> members;
  private final Set<String> conflictingKeys;
  private final boolean holdsConflict;

  /** Kept, because many paths may pass through one string. */
  private @Nullable Json unwrapped;

  private Json(
      Type type,
      String source,
      int start,
      int end,
      List<Json> items,
      Map<String, Json> members,
      Set<String> conflictingKeys) {
    this.type = type;
    this.source = source;
    this.start = start;
    this.end = end;
    this.items = items;
    this.members = members;
    this.conflictingKeys = conflictingKeys;
    this.holdsConflict =
        !conflictingKeys.isEmpty() || anyConflict(items) || anyConflict(members.values());
  }

  /** A string, given without quotes and escapes, or another scalar as it is written. */
  public static Json scalar(Type type, String text) {
    return new Json(
        type,
        text,
        0,
        text.length(),
        Collections.emptyList(),
        Collections.emptyMap(),
        Collections.emptySet());
  }

  static Json array(String source, int start, int end, List<Json> items) {
    return new Json(
        Type.ARRAY, source, start, end, items, Collections.emptyMap(), Collections.emptySet());
  }

  static Json object(
      String source, int start, int end, Map<String, Json> members, Set<String> conflictingKeys) {
    return new Json(
        Type.OBJECT, source, start, end, Collections.emptyList(), members, conflictingKeys);
  }

  private static boolean anyConflict(Collection<Json> values) {
    for (Json value : values) {
      if (value.holdsConflict) {
        return true;
      }
    }
    return false;
  }

  public Type type() {
    return type;
  }

  public boolean is(Type other) {
    return type == other;
  }

  /** A string's characters after unescaping; any other value as it is written. */
  public String text() {
    return source.substring(start, end);
  }

  public @Nullable String textOrNull() {
    return type == Type.NULL ? null : text();
  }

  public boolean isContainer() {
    return type == Type.OBJECT || type == Type.ARRAY;
  }

  /**
   * Reads a string that holds an object or an array as that, however often it was encoded. Any
   * other value stays as it is.
   */
  public Json unwrap() {
    if (type != Type.STRING) {
      return this;
    }
    if (unwrapped == null) {
      Json inner = this;
      while (inner != null && inner.type == Type.STRING) {
        inner = JsonReader.readOrNull(inner.text());
      }
      unwrapped = inner != null && inner.isContainer() ? inner : this;
    }
    return unwrapped;
  }

  /** The same for one sort of container. */
  public Json unwrap(Type container) {
    return unwrap().is(container) ? unwrap() : this;
  }

  /** An object's member, or {@link #NULL} if it has none of that name. */
  public Json member(String key) {
    return members.getOrDefault(key, NULL);
  }

  /** Converts an array's items. Any other value has none. */
  public <T extends @Nullable Object> List<T> map(Function<Json, T> convert) {
    return items.stream().map(convert).collect(Collectors.toList());
  }

  /** Where an object or an array starts in its document. */
  public int offset() {
    return start;
  }

  public List<Json> items() {
    return items;
  }

  public Json item(int index) {
    return items.get(index);
  }

  /** An object's members, with the last value of a repeated key. */
  public Map<String, Json> members() {
    return members;
  }

  /** The keys of this object that have two different values. */
  public Set<String> conflictingKeys() {
    return conflictingKeys;
  }

  /** Whether this value, or any inside it, has a key with two different values. */
  public boolean holdsConflict() {
    return holdsConflict;
  }

  /** Equality that is free of key order, white space and the spelling of numbers. */
  public boolean sameValue(Json other) {
    if (type != other.type
        || items.size() != other.items.size()
        || members.size() != other.members.size()) {
      return false;
    }
    switch (type) {
      case NUMBER:
        return Numbers.sameValue(text(), other.text());
      case ARRAY:
        for (int i = 0; i < items.size(); i++) {
          if (!item(i).sameValue(other.item(i))) {
            return false;
          }
        }
        return true;
      case OBJECT:
        for (Map.Entry<String, Json> member : members.entrySet()) {
          Json counterpart = other.members.get(member.getKey());
          if (counterpart == null || !member.getValue().sameValue(counterpart)) {
            return false;
          }
        }
        return true;
      default:
        return text().equals(other.text());
    }
  }
}
