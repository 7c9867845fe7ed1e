package dev.hivecheck.compare.link;

import dev.hivecheck.compare.Equality;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.compare.tally.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How one check compares two tables. It travels to Hive as a JSON constant in the query.
 *
 * <p>A packed target row has its key, and then a cell for each shape. A packed source row has the
 * key's columns, and then, where columns are copied and not made from JSON, those.
 */
public final class LinkRule {
  private final List<String> keyNames;
  private final List<@Nullable JsonPath> keyPaths;
  private final List<Shape> keyShapes;
  private final @Nullable JsonPath each;
  private final PairRule pair;
  private final boolean copied;
  private final List<Shape> shapes;

  /**
   * Makes a rule.
   *
   * @param keyPaths for each part of the key, its path in the source's JSON, or null for a column
   * @param each the array whose elements become rows
   * @param copied whether the pair's columns are copies of the source's, so that only their names
   *     count. With none, only the rows do.
   */
  public LinkRule(
      List<String> keyNames,
      List<@Nullable JsonPath> keyPaths,
      List<Shape> keyShapes,
      @Nullable JsonPath each,
      PairRule pair,
      boolean copied,
      List<Shape> shapes) {
    this.keyNames = keyNames;
    this.keyPaths = keyPaths;
    this.keyShapes = keyShapes;
    this.each = each;
    this.pair = pair;
    this.copied = copied;
    this.shapes = shapes;
  }

  List<String> keyNames() {
    return keyNames;
  }

  public List<@Nullable JsonPath> keyPaths() {
    return keyPaths;
  }

  public List<Shape> keyShapes() {
    return keyShapes;
  }

  public @Nullable JsonPath each() {
    return each;
  }

  public PairRule pair() {
    return pair;
  }

  public boolean isCopied() {
    return copied;
  }

  public List<Shape> shapes() {
    return shapes;
  }

  /** Whether the target is one map or struct, and not columns. */
  boolean isObject() {
    return !copied && pair.columns().isEmpty();
  }

  /** The ignored keys as the target spells them: a struct has its fields in lower case. */
  Set<String> ignoredNames() {
    boolean struct = isObject() && shapes.get(0).type() == CellType.STRUCT;
    return pair.ignoredKeys().stream()
        .map(key -> struct ? Equality.fieldName(key) : key)
        .collect(Collectors.toSet());
  }

  public Match worstAllowed() {
    return pair.allowed().contains(Kind.ROUNDED) ? Match.ROUNDED : Match.EQUAL;
  }

  public boolean readsJson() {
    return !copied || each != null || keyPaths.stream().anyMatch(Objects::nonNull);
  }

  public String encode() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("keyNames", keyNames);
    fields.put("keyPaths", keyPaths);
    fields.put("keyShapes", keyShapes.stream().map(Shape::encode).collect(Collectors.toList()));
    fields.put("each", each);
    fields.put("pair", JsonReader.readValid(pair.encode()));
    fields.put("copied", copied);
    fields.put("shapes", shapes.stream().map(Shape::encode).collect(Collectors.toList()));
    return JsonWriter.write(fields);
  }

  public static LinkRule decode(String encoded) {
    Json rule = JsonReader.readValid(encoded);
    return new LinkRule(
        rule.member("keyNames").map(Json::text),
        rule.member("keyPaths").map(LinkRule::pathOrNull),
        rule.member("keyShapes").map(Shape::decode),
        pathOrNull(rule.member("each")),
        PairRule.decode(rule.member("pair").text()),
        Boolean.parseBoolean(rule.member("copied").text()),
        rule.member("shapes").map(Shape::decode));
  }

  private static @Nullable JsonPath pathOrNull(Json path) {
    return path.is(Json.Type.NULL) ? null : JsonPath.parse(path.text());
  }
}
