package dev.hivecheck.core.check.rule;

import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.check.CheckKind;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.scan.RowCount;
import dev.hivecheck.core.scan.ScanProbe;
import dev.hivecheck.core.scan.ScanQuery;
import dev.hivecheck.core.spec.Leniency;
import dev.hivecheck.core.spec.TableEntry;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Sql;
import dev.hivecheck.core.yaml.Fields;
import dev.hivecheck.core.yaml.Text;
import dev.hivecheck.core.yaml.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code rules}. They share the table's scan. */
public final class Rules implements CheckKind {
  private static final List<String> KEYS =
      Stream.concat(Stream.of("name", "expect"), Leniency.KEYS.stream()).toList();

  @Override
  public String key() {
    return "rules";
  }

  @Override
  public List<Check> read(Value rules, TableEntry entry, Variables variables) {
    List<Check> checks = new ArrayList<>();
    for (Value item : rules.someItems()) {
      Fields rule = item.fields(KEYS);
      Optional<Text> name =
          rule.required("name", "what the rule is called in reports").flatMap(Value::text);
      Optional<Text> expect =
          rule.required("expect", "a HiveQL condition").flatMap(variables::expression);
      Leniency leniency = entry.leniency().overriddenBy(rule);
      name.ifPresent(
          called ->
              expect.ifPresent(
                  condition ->
                      checks.add(
                          new Rule(
                              Heading.of(entry, called.value(), item.at(), leniency),
                              condition.value()))));
    }
    return checks;
  }

  private record Rule(Heading heading, String expect) implements Check {
    @Override
    public Probe plan(Table table) {
      return new RuleProbe(expect, table.key(), heading.allows(Kind.BROKEN_RULE));
    }
  }

  private record RuleProbe(String expect, List<Column> key, boolean allowed) implements ScanProbe {
    @Override
    public ScanProbe.Measurer addTo(ScanQuery query) {
      // NULL takes the second branch too, where NOT would let it pass.
      String broken =
          query.layers().read("if(" + expect + ", 0L, " + (allowed ? "0L" : "1L") + ")");
      String sample =
          "if(" + broken + " > 0, " + query.layers().read(RowCount.keyText(key)) + ", NULL)";
      Difference difference =
          Difference.inRow(Kind.BROKEN_RULE, null, null, "the rule is FALSE or NULL");
      return new RowCount(
          difference,
          query.sum(broken),
          List.of(query.aggregate("min", sample), query.aggregate("max", sample)));
    }

    @Override
    public String rowsQuery(Table table, List<Probe> measured, Tally found) {
      return "SELECT *\nFROM "
          + Sql.nested(
              "SELECT *, if(" + expect + ", false, true) AS is_broken\n" + table.target().from(),
              "checked")
          + "\nWHERE is_broken";
    }
  }
}
