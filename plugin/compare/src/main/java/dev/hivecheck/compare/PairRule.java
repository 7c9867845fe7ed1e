package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.compare.tally.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How one pair is compared. It travels to Hive as a JSON constant in the query. */
public final class PairRule {
  public static final PairRule PLAIN =
      new PairRule(0, JsonPath.ROOT, Collections.emptySet(), Collections.emptySet());

  private final int keyCells;
  private final JsonPath path;
  private final Set<String> ignoredKeys;
  private final Set<Kind> allowed;
  private final List<ColumnRule> columns;
  private final @Nullable List<JsonPath> takenElsewhere;
  private final boolean hasElements;
  private final boolean forStruct;

  /**
   * For a map or a struct. A packed row has {@code keyCells} cells that name it, and then the
   * target.
   */
  public PairRule(int keyCells, JsonPath path, Set<String> ignoredKeys, Set<Kind> allowed) {
    this(keyCells, path, ignoredKeys, allowed, Collections.emptyList(), null, false, false);
  }

  private PairRule(
      int keyCells,
      JsonPath path,
      Set<String> ignoredKeys,
      Set<Kind> allowed,
      List<ColumnRule> columns,
      @Nullable List<JsonPath> takenElsewhere,
      boolean hasElements,
      boolean forStruct) {
    this.hasElements = hasElements;
    this.forStruct = forStruct;
    this.keyCells = keyCells;
    this.path = path;
    this.ignoredKeys = Collections.unmodifiableSet(new TreeSet<>(ignoredKeys));
    this.allowed = Collections.unmodifiableSet(new TreeSet<>(allowed));
    this.columns = columns;
    this.takenElsewhere = takenElsewhere;
  }

  /** The target is these columns, a cell each. */
  public PairRule withColumns(List<ColumnRule> targets) {
    return new PairRule(
        keyCells, path, ignoredKeys, allowed, targets, takenElsewhere, hasElements, forStruct);
  }

  /**
   * All data must be taken: by a column, or by one of these other paths.
   *
   * @param withElements whether rows are made from an array's elements, whose data counts too
   */
  public PairRule complete(List<JsonPath> otherPaths, boolean withElements) {
    return new PairRule(
        keyCells, path, ignoredKeys, allowed, columns, otherPaths, withElements, forStruct);
  }

  /**
   * The target is a struct, even in a row where it is NULL, so ignored keys match in any letter
   * case.
   */
  public PairRule forStruct() {
    return new PairRule(
        keyCells, path, ignoredKeys, allowed, columns, takenElsewhere, hasElements, true);
  }

  public boolean isForStruct() {
    return forStruct;
  }

  public int keyCells() {
    return keyCells;
  }

  public JsonPath path() {
    return path;
  }

  public Set<String> ignoredKeys() {
    return ignoredKeys;
  }

  public Set<Kind> allowed() {
    return allowed;
  }

  /** None for a map or a struct. */
  public List<ColumnRule> columns() {
    return columns;
  }

  public int targetCells() {
    return Math.max(1, columns.size());
  }

  /** The paths that some row must have, numbered as {@link Outcome#foundPaths} numbers them. */
  public List<JsonPath> paths() {
    return columns.isEmpty()
        ? Collections.singletonList(path)
        : columns.stream().map(column -> path.resolve(column.path())).collect(Collectors.toList());
  }

  public boolean isComplete() {
    return takenElsewhere != null;
  }

  boolean hasElements() {
    return hasElements;
  }

  /** With {@link #isComplete}, all the paths that account for a key. */
  public List<JsonPath> takenPaths() {
    List<JsonPath> taken = new ArrayList<>(paths());
    if (takenElsewhere != null) {
      taken.addAll(takenElsewhere);
    }
    return taken;
  }

  public String encode() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("keyCells", keyCells);
    fields.put("path", path);
    fields.put("ignoreKeys", ignoredKeys);
    fields.put("allow", allowed);
    if (!columns.isEmpty()) {
      fields.put("columns", columns.stream().map(ColumnRule::encode).collect(Collectors.toList()));
    }
    if (takenElsewhere != null) {
      fields.put("complete", takenElsewhere);
      fields.put("elements", hasElements);
    }
    if (forStruct) {
      fields.put("struct", true);
    }
    return JsonWriter.write(fields);
  }

  public static PairRule decode(String encoded) {
    Json rule = JsonReader.readValid(encoded);
    return new PairRule(
        Integer.parseInt(rule.member("keyCells").text()),
        JsonPath.parse(rule.member("path").text()),
        new HashSet<>(rule.member("ignoreKeys").map(Json::text)),
        new HashSet<>(rule.member("allow").map(kind -> Kind.of(kind.text()))),
        rule.member("columns").map(ColumnRule::decode),
        rule.member("complete").is(Json.Type.NULL)
            ? null
            : rule.member("complete").map(taken -> JsonPath.parse(taken.text())),
        Boolean.parseBoolean(rule.member("elements").text()),
        !rule.member("struct").is(Json.Type.NULL));
  }
}
