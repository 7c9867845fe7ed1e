package dev.hivecheck.compare;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a check expects of its target: a JSON object, columns taken from JSON, or copies of a
 * source's columns. The private constructor seals it.
 */
public abstract class Expected {
  private final Set<String> ignoredKeys;

  private Expected(Set<String> ignoredKeys) {
    this.ignoredKeys = Collections.unmodifiableSet(new TreeSet<>(ignoredKeys));
  }

  public final Set<String> ignoredKeys() {
    return ignoredKeys;
  }

  /** The ignored keys as the target spells them. */
  public Set<String> ignoredNames() {
    return ignoredKeys;
  }

  /** The target's columns, in the order of their cells. None for a map or a struct. */
  public abstract List<String> columnNames();

  /** The rules of columns that are made from JSON; else none. */
  public List<ColumnRule> columns() {
    return Collections.emptyList();
  }

  /**
   * For each value that some row must have, the paths to it. {@link Outcome#foundPaths} numbers
   * them so.
   */
  public abstract List<List<JsonPath>> pathsByValue();

  public final List<JsonPath> paths() {
    return pathsByValue().stream().flatMap(List::stream).collect(toList());
  }

  abstract Map<String, Object> encode();

  static Expected decode(Json encoded) {
    if (encoded.members().containsKey("copies")) {
      return new SourceColumns(encoded.member("copies").map(Json::text));
    }
    JsonPath path = JsonPath.parse(encoded.member("path").text());
    Set<String> ignored = new HashSet<>(encoded.member("ignoreKeys").map(Json::text));
    if (!encoded.members().containsKey("columns")) {
      return new JsonObject(path, ignored, Boolean.parseBoolean(encoded.member("struct").text()));
    }
    Json complete = encoded.member("complete");
    return new JsonColumns(
        path,
        ignored,
        encoded.member("columns").map(ColumnRule::decode),
        complete.is(Json.Type.NULL) ? null : Completeness.decode(complete));
  }

  /** Values that lie below a path of a document. */
  public abstract static class FromJson extends Expected {
    private final JsonPath path;

    private FromJson(JsonPath path, Set<String> ignoredKeys) {
      super(ignoredKeys);
      this.path = path;
    }

    public final JsonPath path() {
      return path;
    }

    @Override
    Map<String, Object> encode() {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("path", path);
      fields.put("ignoreKeys", ignoredKeys());
      return fields;
    }
  }

  /** One map or struct holds the object at the path. */
  public static final class JsonObject extends FromJson {
    private final boolean inStruct;

    public JsonObject(JsonPath path, Set<String> ignoredKeys, boolean inStruct) {
      super(path, ignoredKeys);
      this.inStruct = inStruct;
    }

    /** A struct's fields match keys in any letter case, even in a row where it is NULL. */
    public boolean isInStruct() {
      return inStruct;
    }

    @Override
    public Set<String> ignoredNames() {
      return inStruct
          ? ignoredKeys().stream().map(Equality::fieldName).collect(toSet())
          : ignoredKeys();
    }

    @Override
    public List<String> columnNames() {
      return Collections.emptyList();
    }

    @Override
    public List<List<JsonPath>> pathsByValue() {
      return Collections.singletonList(Collections.singletonList(path()));
    }

    @Override
    Map<String, Object> encode() {
      Map<String, Object> fields = super.encode();
      fields.put("struct", inStruct);
      return fields;
    }
  }

  /** Each column holds the value at a path of its own. */
  public static final class JsonColumns extends FromJson {
    private final List<ColumnRule> columns;
    private final List<String> names;
    private final @Nullable Completeness completeness;

    public JsonColumns(
        JsonPath path,
        Set<String> ignoredKeys,
        List<ColumnRule> columns,
        @Nullable Completeness completeness) {
      super(path, ignoredKeys);
      this.columns = columns;
      this.names = columns.stream().map(ColumnRule::name).collect(toList());
      this.completeness = completeness;
    }

    @Override
    public List<ColumnRule> columns() {
      return columns;
    }

    public JsonColumns with(List<ColumnRule> others) {
      return new JsonColumns(path(), ignoredKeys(), others, completeness);
    }

    /** Null unless the spec says {@code complete}. */
    public @Nullable Completeness completeness() {
      return completeness;
    }

    public boolean isComplete() {
      return completeness != null;
    }

    /** Whether each column's path starts with a key, and so goes into an object; or is an index. */
    public boolean allStartAtKeys() {
      return columns.stream()
          .allMatch(
              column ->
                  column.paths().stream()
                      .allMatch(path -> path.rootType() == Json.Type.OBJECT || path.isIndex()));
    }

    /** All the paths that account for a key, where the columns must be complete. */
    public List<JsonPath> takenPaths() {
      List<JsonPath> taken = new ArrayList<>(paths());
      if (completeness != null) {
        taken.addAll(completeness.takenElsewhere());
      }
      return taken;
    }

    @Override
    public List<String> columnNames() {
      return names;
    }

    @Override
    public List<List<JsonPath>> pathsByValue() {
      return columns.stream()
          .map(column -> column.paths().stream().map(path()::resolve).collect(toList()))
          .collect(toList());
    }

    @Override
    Map<String, Object> encode() {
      Map<String, Object> fields = super.encode();
      fields.put("columns", columns.stream().map(ColumnRule::encode).collect(toList()));
      if (completeness != null) {
        fields.put("complete", completeness.encode());
      }
      return fields;
    }
  }

  /** Each column is a copy of one of the source's. With no column, only the rows are compared. */
  public static final class SourceColumns extends Expected {
    private final List<String> names;

    public SourceColumns(List<String> names) {
      super(Collections.emptySet());
      this.names = names;
    }

    @Override
    public List<String> columnNames() {
      return names;
    }

    @Override
    public List<List<JsonPath>> pathsByValue() {
      return Collections.emptyList();
    }

    @Override
    Map<String, Object> encode() {
      return Collections.singletonMap("copies", names);
    }
  }
}
