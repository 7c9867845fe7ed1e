package dev.hivecheck.core.check.same;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.PairRule;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.check.CheckKind;
import dev.hivecheck.core.check.Comparison;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.link.LinkProbe;
import dev.hivecheck.core.link.Shapes;
import dev.hivecheck.core.spec.Relation;
import dev.hivecheck.core.spec.Source;
import dev.hivecheck.core.spec.TableEntry;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.yaml.Text;
import dev.hivecheck.core.yaml.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads {@code same}: a list of columns, a mapping from the target's to the source's, or {@code
 * all}.
 */
public final class Same implements CheckKind {
  @Override
  public String key() {
    return "same";
  }

  @Override
  public List<Check> read(Value value, TableEntry entry, Variables variables) {
    Map<Text, Text> copies = new LinkedHashMap<>();
    boolean all = value.isScalar() && value.text().map(Text::value).equals(Optional.of("all"));
    if (value.isMapping()) {
      value
          .entries()
          .forEach(
              copy -> copy.value().text().ifPresent(original -> copies.put(copy.key(), original)));
    } else if (!all) {
      value.someItems().forEach(item -> item.text().ifPresent(name -> copies.put(name, name)));
    }
    if (entry.source().isEmpty()) {
      value.mistake(
          "\"same\" compares with a source; add \"source\" with the table that this one was made"
              + " from");
    } else if (!all && copies.isEmpty()) {
      value.mistakeUnlessExplained("\"same\" names no column; list some, or write \"all\"");
    }
    return entry
        .source()
        .<List<Check>>map(
            source ->
                List.of(
                    new Copies(
                        Heading.of(entry, key(), value.at(), entry.leniency()).on(copies.keySet()),
                        entry.target(),
                        source,
                        copies)))
        .orElse(List.of());
  }

  /** {@code listed} goes from the target's names to the source's. It is empty for all. */
  private record Copies(Heading heading, Relation target, Source source, Map<Text, Text> listed)
      implements Check {
    private Map<Text, Text> names(Schema origin, Schema copy) {
      Map<Text, Text> names = new LinkedHashMap<>(listed);
      Optional<String> json = source.json().map(input -> input.text().value());
      for (Column column : listed.isEmpty() ? origin.columns() : List.<Column>of()) {
        if ((!column.partition() || mustAgree(column.name(), copy))
            && !json.equals(Optional.of(column.name()))) {
          names.put(new Text(column.name(), heading.at()), new Text(column.name(), heading.at()));
        }
      }
      if (names.isEmpty()) {
        throw new HivecheckException(
            heading.at(), origin.table() + " has no column to compare but its JSON; use \"pairs\"");
      }
      return names;
    }

    /** A job that reads one partition may well write another. */
    private boolean mustAgree(String partitionColumn, Schema copy) {
      return copy.find(partitionColumn).isPresent()
          && !(target.pins(partitionColumn) && source.relation().pins(partitionColumn));
    }

    @Override
    public List<String> sourceValues(Schema origin, Schema copy) {
      return names(origin, copy).values().stream().map(name -> origin.column(name).sql()).toList();
    }

    @Override
    public Probe plan(Table table) {
      Schema origin = table.origin().orElseThrow().schema();
      List<Column> originals = new ArrayList<>();
      List<Column> copies = new ArrayList<>();
      names(origin, table.schema())
          .forEach(
              (copy, original) -> {
                Column from = origin.column(original);
                Column to = table.schema().column(copy);
                Shapes.requireComparable(from, to, copy.at());
                originals.add(from);
                copies.add(to);
              });
      List<ColumnRule> columns =
          copies.stream()
              .map(copy -> new ColumnRule(copy.name(), JsonPath.ROOT, List.of(), null))
              .toList();
      PairRule rule =
          new PairRule(0, JsonPath.ROOT, Set.of(), heading.leniency().allowed())
              .withColumns(columns);
      return LinkProbe.of(
          table,
          new Comparison(rule, copies, "source", List.of()),
          originals,
          Optional.empty(),
          heading);
    }
  }
}
