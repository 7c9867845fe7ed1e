package dev.hivecheck.compare;

import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.compare.tally.Kind;
import java.util.ArrayList;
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
 * has those parts of the key that are columns, then those of {@code latest}, and then any columns
 * that are copied.
 */
public final class ReconcileRule {
  /** One column of the target's key, and where the source has its value. */
  public static final class KeyPart {
    private final String name;
    private final DataType type;
    private final @Nullable ColumnRule rule;

    public KeyPart(String name, DataType type, @Nullable ColumnRule rule) {
      this.name = name;
      this.type = type;
      this.rule = rule;
    }

    public String name() {
      return name;
    }

    public DataType type() {
      return type;
    }

    /** How it is made from the source's JSON; null if the source has a column for it. */
    public @Nullable ColumnRule rule() {
      return rule;
    }

    /** Whether all the rows that {@code each} makes of one document agree in it. */
    public boolean isOfDocument() {
      return rule == null || rule.paths().stream().allMatch(path -> path.depth() == 0);
    }

    /** The kinds that do not count in this part, besides those of the check. */
    public Set<Kind> allowed() {
      return rule == null ? Collections.emptySet() : rule.allowed();
    }
  }

  private final List<KeyPart> key;
  private final RowRule rows;
  private final Expected expected;
  private final List<DataType> types;
  private final Set<Kind> allowed;
  private final boolean readsJson;

  /** For each cell of a target row. */
  private final Match[] worstAllowed;

  public ReconcileRule(
      List<KeyPart> key, RowRule rows, Expected expected, List<DataType> types, Set<Kind> allowed) {
    this.key = key;
    this.rows = rows;
    this.expected = expected;
    this.types = types;
    this.allowed = Collections.unmodifiableSet(new TreeSet<>(allowed));
    this.readsJson = expected instanceof Expected.FromJson || !paths().isEmpty();
    this.worstAllowed = new Match[key.size() + types.size()];
    List<Set<Kind>> ofCells = new ArrayList<>();
    key.forEach(part -> ofCells.add(part.allowed()));
    expected.columns().forEach(column -> ofCells.add(column.allowed()));
    Arrays.setAll(
        worstAllowed,
        cell ->
            allowed.contains(Kind.ROUNDED)
                    || (cell < ofCells.size() && ofCells.get(cell).contains(Kind.ROUNDED))
                ? Match.ROUNDED
                : Match.EQUAL);
  }

  public List<KeyPart> key() {
    return key;
  }

  public RowRule rows() {
    return rows;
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

  /** The worst match that passes in one cell of a target row. */
  public Match worstAllowed(int cell) {
    return worstAllowed[cell];
  }

  public boolean readsJson() {
    return readsJson;
  }

  /** All the paths that it reads. */
  public List<JsonPath> paths() {
    List<JsonPath> paths = rowPaths();
    paths.addAll(expected.paths());
    return paths;
  }

  /** Those by which rows are made and named. */
  public List<JsonPath> rowPaths() {
    List<JsonPath> paths = new ArrayList<>(rows.paths());
    for (KeyPart part : key) {
      paths.addAll(part.rule == null ? Collections.emptyList() : part.rule.paths());
    }
    return paths;
  }

  public String encode() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put(
        "key",
        key.stream()
            .map(part -> Arrays.asList(part.name, part.type, ColumnRule.encodeOrNull(part.rule)))
            .collect(Collectors.toList()));
    fields.put("rows", rows.encode());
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
                        ColumnRule.decodeOrNull(part.item(2)))),
        RowRule.decode(rule.member("rows")),
        Expected.decode(rule.member("expected")),
        rule.member("types").map(type -> DataType.parse(type.text())),
        new HashSet<>(rule.member("allow").map(kind -> Kind.of(kind.text()))));
  }
}
