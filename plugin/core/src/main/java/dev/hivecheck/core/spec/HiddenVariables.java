package dev.hivecheck.core.spec;

import dev.hivecheck.core.sql.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A spec's variables that stand in no {@code table} or {@code partition}, nor by {@code forEach} in
 * an id. Any of them may be a secret or somebody's data, so no report, log or SQL file holds their
 * values.
 */
public record HiddenVariables(Variables all, SortedSet<String> names) {
  private static final Pattern MARKER = Pattern.compile("hivecheck_variable_(\\d+)_");

  public static HiddenVariables of(Variables all, Stream<TableSpec> tables) {
    SortedSet<String> names = new TreeSet<>(all.values().keySet());
    tables.forEach(
        table -> {
          table.relations().forEach(relation -> names.removeAll(relation.variables()));
          names.removeAll(table.iteration().values().keySet());
        });
    return new HiddenVariables(all, names);
  }

  /** The other variables. */
  public Map<String, String> shown() {
    Map<String, String> shown = new TreeMap<>(all.values());
    shown.keySet().removeAll(names);
    return shown;
  }

  /**
   * For each hidden value, plain and as it stands in a string, its variable as a spec writes it.
   */
  public Map<String, String> standIns() {
    Map<String, String> standIns = new HashMap<>();
    for (String name : names) {
      standIns.put(all.valueOf(name), "${" + name + "}");
      standIns.put(Sql.escape(all.valueOf(name)), "${" + name + "}");
    }
    return standIns;
  }

  /**
   * The variables, with a plain word for each hidden value. It passes through any quoting
   * unchanged.
   */
  public Variables marked() {
    Map<String, String> values = shown();
    List<String> inOrder = List.copyOf(names);
    IntStream.range(0, inOrder.size())
        .forEach(i -> values.put(inOrder.get(i), "hivecheck_variable_" + i + "_"));
    return new Variables(values);
  }

  /** Turns those words into Beeline's variables. */
  public String unmark(String sql) {
    List<String> inOrder = List.copyOf(names);
    return MARKER
        .matcher(sql)
        .replaceAll(
            marker ->
                Matcher.quoteReplacement(
                    "${hivevar:" + inOrder.get(Integer.parseInt(marker.group(1))) + "}"));
  }
}
