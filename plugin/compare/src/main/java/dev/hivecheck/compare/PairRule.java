package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.compare.tally.Kind;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * How a row is compared with the JSON beside it. It travels to the server as a JSON constant in the
 * query.
 *
 * <p>A packed row has the cells of its key, and then those of the target.
 */
public final class PairRule {
  /** A whole document against a map or a struct, with no key and no leniency. */
  public static final PairRule PLAIN =
      new PairRule(
          0,
          new Expected.JsonObject(JsonPath.ROOT, Collections.emptySet(), false),
          Collections.emptySet());

  private final int keyCells;
  private final Expected.FromJson expected;
  private final Set<Kind> allowed;

  public PairRule(int keyCells, Expected.FromJson expected, Set<Kind> allowed) {
    this.keyCells = keyCells;
    this.expected = expected;
    this.allowed = Collections.unmodifiableSet(new TreeSet<>(allowed));
  }

  public int keyCells() {
    return keyCells;
  }

  public int targetCells() {
    return Math.max(1, expected.columnNames().size());
  }

  public Expected.FromJson expected() {
    return expected;
  }

  public Set<Kind> allowed() {
    return allowed;
  }

  public String encode() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("keyCells", keyCells);
    fields.put("expected", expected.encode());
    fields.put("allow", allowed);
    return JsonWriter.write(fields);
  }

  public static PairRule decode(String encoded) {
    Json rule = JsonReader.readValid(encoded);
    return new PairRule(
        Integer.parseInt(rule.member("keyCells").text()),
        (Expected.FromJson) Expected.decode(rule.member("expected")),
        new HashSet<>(rule.member("allow").map(kind -> Kind.of(kind.text()))));
  }
}
