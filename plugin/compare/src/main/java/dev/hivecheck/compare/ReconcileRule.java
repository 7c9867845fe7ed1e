package dev.hivecheck.compare;

import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.compare.tally.Kind;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How one check compares a table with its source. It travels to the server as a JSON constant in
 * the query.
 *
 * <p>A packed target row has its key, and then a cell for each of the types. A packed source row
 * has those parts of the key that are columns, and then any columns that are copied.
 */
public final class ReconcileRule {
  /** One column of the target's key, and where the source has its value. */
  public static final class KeyPart {
    private final String name;
    private final DataType type;
    private final @Nullable JsonPath path;

    public KeyPart(String name, DataType type, @Nullable JsonPath path) {
      this.name = name;
      this.type = type;
      this.path = path;
    }

    public String name() {
      return name;
    }

    public DataType type() {
      return type;
    }

    /** In the source's JSON; null if the source has a column for it. */
    public @Nullable JsonPath path() {
      return path;
    }
  }

  private final List<KeyPart> key;
  private final @Nullable JsonPath each;
  private final Expected expected;
  private final List<DataType> types;
  private final Set<Kind> allowed;
  private final Match worstAllowed;

  public ReconcileRule(
      List<KeyPart> key,
      @Nullable JsonPath each,
      Expected expected,
      List<DataType> types,
      Set<Kind> allowed) {
    this.key = key;
    this.each = each;
    this.expected = expected;
    this.types = types;
    this.allowed = Collections.unmodifiableSet(new TreeSet<>(allowed));
    this.worstAllowed = allowed.contains(Kind.ROUNDED) ? Match.ROUNDED : Match.EQUAL;
  }

  public List<KeyPart> key() {
    return key;
  }

  /** The array whose elements become rows. */
  public @Nullable JsonPath each() {
    return each;
  }

  public Expected expected() {
    return expected;
  }

  /** Those of the target's compared columns. */
  public List<DataType> types() {
    return types;
  }

  public Set<Kind> allowed() {
    return allowed;
  }

  public Match worstAllowed() {
    return worstAllowed;
  }

  public boolean readsJson() {
    return expected instanceof Expected.FromJson
        || each != null
        || key.stream().anyMatch(part -> part.path != null);
  }

  public String encode() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put(
        "key",
        key.stream()
            .map(part -> Arrays.asList(part.name, part.type, part.path))
            .collect(Collectors.toList()));
    fields.put("each", each);
    fields.put("expected", expected.encode());
    fields.put("types", types);
    fields.put("allow", allowed);
    return JsonWriter.write(fields);
  }

  public static ReconcileRule decode(String encoded) {
    Json rule = JsonReader.readValid(encoded);
    return new ReconcileRule(
        rule.member("key")
            .map(
                part ->
                    new KeyPart(
                        part.item(0).text(),
                        DataType.parse(part.item(1).text()),
                        pathOrNull(part.item(2)))),
        pathOrNull(rule.member("each")),
        Expected.decode(rule.member("expected")),
        rule.member("types").map(type -> DataType.parse(type.text())),
        new HashSet<>(rule.member("allow").map(kind -> Kind.of(kind.text()))));
  }

  private static @Nullable JsonPath pathOrNull(Json path) {
    return path.is(Json.Type.NULL) ? null : JsonPath.parse(path.text());
  }
}
