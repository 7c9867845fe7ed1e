package dev.hivecheck.core.link;

import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.link.LinkRule;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.check.Comparison;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Origin;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Surveyor;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.proof.Shipment;
import dev.hivecheck.core.spec.Source;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A check of a table against its source.
 *
 * @param originals the source's columns that the target's are copies of, if they are
 * @param json HiveQL that gives the source's JSON, if the check needs any
 */
public record LinkProbe(
    Heading heading,
    Table table,
    Comparison comparison,
    LinkRule rule,
    List<Column> originals,
    Optional<String> json)
    implements Probe {
  /**
   * A packed row cannot be empty. Where it has no column it gets this cell, which nothing reads.
   */
  private static final List<String> FILLER = List.of("rand()");

  /** Give either the originals, or the JSON that the target was made of. */
  public static LinkProbe of(
      Table table,
      Comparison comparison,
      List<Column> originals,
      Optional<String> madeOf,
      Heading heading) {
    Origin origin = table.origin().orElseThrow();
    List<@Nullable JsonPath> keyPaths = new ArrayList<>();
    for (int i = 0; i < table.key().size(); i++) {
      Source.KeyPart part = origin.source().key().get(i);
      keyPaths.add(part.path().orElse(null));
      Column original =
          part.path().isPresent()
              ? new Column(part.text().value(), new HiveType.Scalar("string"), false)
              : origin.schema().column(part.text());
      Shapes.requireComparable(original, table.key().get(i), part.text().at());
    }
    if (table.method() instanceof Method.BuiltIns) {
      comparison.columns().forEach(column -> Shipment.requireShippable(column, heading.at()));
    }
    LinkRule rule =
        new LinkRule(
            table.key().stream().map(Column::name).toList(),
            keyPaths,
            table.key().stream().map(column -> Shapes.of(column.type())).toList(),
            origin.source().each().orElse(null),
            comparison.rule(),
            madeOf.isEmpty(),
            comparison.types().stream().map(Shapes::of).toList());
    Optional<String> json = madeOf.or(() -> origin.json().filter(unused -> rule.readsJson()));
    return new LinkProbe(
        heading, table, comparison, rule, originals, json.map(origin.selection()::value));
  }

  @Override
  public Surveyor surveyor() {
    return TwoTables.SURVEYOR;
  }

  @Override
  public boolean isJoint() {
    return true;
  }

  @Override
  public Set<String> names() {
    return comparison.names();
  }

  @Override
  public String rowsQuery(Table unused, List<Probe> measured, Tally found) {
    return Linking.of(table.method()).rowsQuery(this, among(measured), found);
  }

  static List<LinkProbe> among(List<Probe> probes) {
    return probes.stream().filter(LinkProbe.class::isInstance).map(LinkProbe.class::cast).toList();
  }

  Origin origin() {
    return table.origin().orElseThrow();
  }

  /** The cells of a packed source row. */
  List<Column> sourceColumns() {
    return Stream.concat(origin().keyColumns().stream(), originals.stream()).toList();
  }

  /** The same as HiveQL. */
  List<String> sourceCells() {
    List<String> cells =
        sourceColumns().stream()
            .map(column -> column.type().unpadded(origin().selection().value(column.sql())))
            .toList();
    return cells.isEmpty() ? FILLER : cells;
  }

  /** The cells of a packed target row. */
  List<Column> targetColumns() {
    return Stream.concat(table.key().stream(), comparison.columns().stream()).toList();
  }

  List<String> targetCells() {
    return targetColumns().isEmpty()
        ? FILLER
        : targetColumns().stream().map(Column::value).toList();
  }
}
