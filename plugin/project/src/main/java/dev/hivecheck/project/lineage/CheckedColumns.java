package dev.hivecheck.project.lineage;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.spec.Check;
import dev.hivecheck.core.spec.CheckInfo;
import dev.hivecheck.core.spec.Relation;
import dev.hivecheck.core.spec.Source;
import dev.hivecheck.core.spec.Suite;
import dev.hivecheck.core.spec.TableSpec;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A check of the specs, and the columns of its table whose values it compares. */
public record CheckedColumns(CheckInfo check, List<String> columns) {
  public static List<CheckedColumns> of(Suite suite, Lineage lineage) {
    return suite.specs().stream()
        .flatMap(spec -> spec.tables().stream())
        .flatMap(entry -> entry.checks().stream().map(check -> of(check, entry.table(), lineage)))
        .toList();
  }

  private static CheckedColumns of(Check check, TableSpec table, Lineage lineage) {
    Stream<String> values =
        check instanceof Check.Same same && same.listed().isEmpty()
            ? table.source().stream().flatMap(source -> shared(table.target(), source, lineage))
            : check.info().subject().columns().stream();
    // A key by which rows meet a source's is checked too: a wrong one leaves both rows alone.
    boolean matchesRows =
        table.source().isPresent()
            && !(check instanceof Check.Rule || check instanceof Check.Unique);
    Stream<String> key = matchesRows ? table.key().stream().map(Text::value) : Stream.empty();
    return new CheckedColumns(check.info(), Stream.concat(key, values).distinct().toList());
  }

  /** What {@code same: all} compares, less any column that the spec pins to one value. */
  private static Stream<String> shared(Relation target, Source source, Lineage lineage) {
    Set<String> ofSource = columnsOf(source.relation(), lineage).collect(toSet());
    return columnsOf(target, lineage)
        .filter(column -> ofSource.contains(column) && !target.pins(column));
  }

  private static Stream<String> columnsOf(Relation relation, Lineage lineage) {
    return lineage
        .tables()
        .getOrDefault(relation.table().in("default").toString(), List.of())
        .stream()
        .map(Lineage.Column::name);
  }

  public String table() {
    return check.subject().qualifiedTable();
  }

  public Stream<String> qualifiedColumns() {
    return columns.stream().map(column -> table() + "." + column);
  }
}
