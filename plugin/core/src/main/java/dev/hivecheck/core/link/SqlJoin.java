package dev.hivecheck.core.link;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.link.Candidate;
import dev.hivecheck.compare.link.Candidates;
import dev.hivecheck.compare.link.LinkRule;
import dev.hivecheck.compare.link.RowMatcher;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Precautions;
import dev.hivecheck.core.check.Queries;
import dev.hivecheck.core.check.Row;
import dev.hivecheck.core.check.Selection;
import dev.hivecheck.core.proof.CopyProof;
import dev.hivecheck.core.proof.KeyFilter;
import dev.hivecheck.core.proof.Proof;
import dev.hivecheck.core.proof.ProvedRows;
import dev.hivecheck.core.proof.Shipment;
import dev.hivecheck.core.scan.Layers;
import dev.hivecheck.core.scan.Pass;
import dev.hivecheck.core.scan.ScanProbe;
import dev.hivecheck.core.scan.ScanQuery;
import dev.hivecheck.core.sql.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The sql method's join. Hive pairs rows and proves what pairs it can, for all checks at once. The
 * other rows come to the client, which sorts them on disk and matches them as Hive would.
 */
final class SqlJoin {
  private final List<LinkProbe> probes;
  private final Method.BuiltIns method;
  private final Pass pass;
  private final Suspects suspects;
  private final RowMatcher matcher;

  /**
   * With {@code uniqueOnly}, Hive proves no row whose key is repeated, and the client pairs them
   * all.
   */
  SqlJoin(List<LinkProbe> probes, Method.BuiltIns method, boolean uniqueOnly) {
    this.probes = probes;
    this.method = method;
    matcher = new RowMatcher(rules());
    SqlSides sides = new SqlSides(probes, uniqueOnly);
    boolean lateralViews =
        probes.get(0).table().selections().allMatch(side -> side.precautions().lateralViews());
    // The sides have seen to row mode, where that is needed.
    pass =
        new Pass(
            new Selection(
                probes.get(0).table().schema(),
                new Precautions(true, true, lateralViews, List.of()),
                sides.from(),
                List.of(),
                Map.of()),
            new Method.BuiltIns(method.maxSuspects(), true));
    suspects = pass.add(query -> new Suspects(query, sides));
  }

  /**
   * A query for a person: both sides of each pair that was {@code found} to differ, and each row
   * with no partner.
   */
  static String unproved(LinkProbe probe, List<LinkProbe> all, Tally found) {
    // Where a key does not name one row, all checks have a say in which rows meet.
    List<LinkProbe> matching =
        probe.table().key().isEmpty() || found.sharedKey().isPresent() ? all : List.of(probe);
    SqlSides sides = new SqlSides(matching, false);
    Layers layers = new Layers(sides.from(), true);
    Map<String, String> shown = new LinkedHashMap<>();
    probe
        .sourceColumns()
        .forEach(
            column ->
                shown.put("source_" + column.name(), layers.read("s." + sides.ofSource(column))));
    probe
        .json()
        .ifPresent(
            json -> shown.put("source_json", layers.read("s." + sides.documents().get(json))));
    probe
        .targetColumns()
        .forEach(
            column ->
                shown.put("target_" + column.name(), layers.read("t." + sides.ofTarget(column))));
    String paired = layers.read("s.place IS NOT NULL AND t.place IS NOT NULL");
    String known =
        KeyFilter.of(
                probe.table().key(), column -> layers.read("t." + sides.ofTarget(column)), found)
            .map(keys -> "\nAND (" + layers.read("t.place IS NULL") + " OR " + keys + ")")
            .orElse("");
    String proved =
        matching.stream()
            .map(each -> proof(each, sides, layers).proved())
            .collect(joining(" AND "));
    return layers.show(shown, "NOT (" + paired + " AND " + proved + ")" + known);
  }

  private static Proof proof(LinkProbe probe, SqlSides sides, Layers layers) {
    List<String> copies =
        probe.comparison().columns().stream()
            .map(column -> layers.read("t." + sides.ofTarget(column)))
            .toList();
    if (!probe.rule().isCopied()) {
      return Proof.ofPair(
          layers,
          layers.read("s." + sides.documents().get(probe.json().orElseThrow())),
          copies,
          probe.comparison(),
          sides::locate);
    }
    List<String> originals =
        probe.originals().stream()
            .map(column -> layers.read("s." + sides.ofSource(column)))
            .toList();
    return CopyProof.of(
        layers,
        originals,
        probe.originals().stream().map(Column::type).toList(),
        copies,
        probe.comparison().types());
  }

  private List<LinkRule> rules() {
    return probes.stream().map(LinkProbe::rule).toList();
  }

  /**
   * Whether Hive may have proved a pair that a better matching would split. The JSON number 1.5
   * takes the text 1.5 there, though it also equals 1.50, and the string "1.5" equals nothing else.
   */
  boolean mayHaveMispaired() {
    return matcher.foundRespeltRows()
        && !probes.stream().allMatch(probe -> probe.rule().isCopied());
  }

  String sql() {
    return pass.sql();
  }

  List<Measurement> run(Queries hive) {
    try (DiskSort sorted = suspects.sorted) {
      pass.run(hive);
      if (!pass.overflowed()) {
        sorted.forEach(entry -> matcher.accept(entry.candidate(), entry.count()));
      }
      List<Totals> matched = matcher.finish();
      List<Measurement> measured = new ArrayList<>();
      for (int i = 0; i < probes.size(); i++) {
        Measurement found =
            probes
                .get(i)
                .comparison()
                .measure(matched.get(i).add(suspects.provedTotals.get(i)), suspects.count);
        measured.add(pass.overflowed() ? found.cutShort() : found);
      }
      return measured;
    }
  }

  /** One side's columns, for all checks, on their way to the client. */
  private record Shipped(List<Column> columns, Function<String, List<Cell>> reader, int slot) {
    static Shipped of(
        ScanQuery query, String condition, Stream<Column> wanted, Function<Column, String> names) {
      List<Column> columns = wanted.distinct().toList();
      Shipment shipment = new Shipment(columns.stream().map(Column::type).toList());
      return new Shipped(
          columns,
          shipment.reader(),
          query.groupBy(
              "if("
                  + condition
                  + ", "
                  + shipment.sql(columns.stream().map(names).toList())
                  + ", NULL)"));
    }

    /** Picks any of the row's columns; nothing if this side has no row. */
    Optional<Function<List<Column>, List<Cell>>> read(Row row) {
      return Optional.ofNullable(row.textOrNull(slot))
          .map(reader)
          .map(
              cells ->
                  wanted ->
                      wanted.stream().map(column -> cells.get(columns.indexOf(column))).toList());
    }
  }

  private final class Suspects implements ScanProbe.Reader {
    private final List<ProvedRows> proved;
    private final List<Totals> provedTotals = probes.stream().map(probe -> new Totals()).toList();
    private final Candidates candidates = new Candidates(rules());
    private final Map<String, Integer> documents = new HashMap<>();
    private final DiskSort sorted = new DiskSort();
    private final Shipped source;
    private final Shipped target;
    private long count;

    Suspects(ScanQuery query, SqlSides sides) {
      Layers layers = query.layers();
      Function<Column, String> ofSource = column -> layers.read("s." + sides.ofSource(column));
      Function<Column, String> ofTarget = column -> layers.read("t." + sides.ofTarget(column));
      UnaryOperator<String> document = json -> layers.read("s." + sides.documents().get(json));
      List<Proof> proofs = probes.stream().map(probe -> proof(probe, sides, layers)).toList();
      String hasSource = layers.read("s.place IS NOT NULL");
      String hasTarget = layers.read("t.place IS NOT NULL");
      String equal =
          layers.compute(
              Stream.concat(
                      Stream.of(hasSource, hasTarget, layers.read("t.provable")),
                      proofs.stream().map(Proof::proved))
                  .collect(joining(" AND ")));
      proved =
          proofs.stream()
              .map(proof -> new ProvedRows(query, proof, equal, layers.read("t.matching")))
              .toList();
      source =
          Shipped.of(
              query,
              hasSource + " AND NOT " + equal,
              probes.stream().flatMap(probe -> probe.sourceColumns().stream()),
              ofSource);
      target =
          Shipped.of(
              query,
              hasTarget + " AND NOT " + equal,
              probes.stream().flatMap(probe -> probe.targetColumns().stream()),
              ofTarget);
      sides
          .documents()
          .keySet()
          .forEach(
              json ->
                  documents.put(
                      json,
                      query.groupBy(
                          "if("
                              + equal
                              + ", NULL, CAST("
                              + document.apply(json)
                              + " AS BINARY))")));
      query.expectSuspects(method.maxSuspects());
    }

    @Override
    public void read(Row row, long rows) {
      Optional<Function<List<Column>, List<Cell>>> from = source.read(row);
      Optional<Function<List<Column>, List<Cell>>> to = target.read(row);
      if (from.isEmpty() && to.isEmpty()) {
        IntStream.range(0, probes.size())
            .forEach(i -> proved.get(i).addTo(provedTotals.get(i), row, rows));
        return;
      }
      count += rows;
      from.ifPresent(
          cells ->
              ofSource(cells, row).forEach(each -> sorted.add(new DiskSort.Entry(each, rows))));
      to.map(
              cells ->
                  probes.stream()
                      .map(probe -> Packed.of(cells.apply(probe.targetColumns())))
                      .toList())
          .ifPresent(packed -> sorted.add(new DiskSort.Entry(candidates.ofTarget(packed), rows)));
    }

    private List<Candidate> ofSource(Function<List<Column>, List<Cell>> shipped, Row row) {
      List<Bytes> packed = new ArrayList<>();
      List<byte[]> json = new ArrayList<>();
      for (LinkProbe probe : probes) {
        List<Cell> cells = shipped.apply(probe.sourceColumns());
        cells.forEach(Shipment::requireExact);
        packed.add(Packed.of(cells));
        json.add(probe.json().map(documents::get).map(row::bytes).orElse(new byte[0]));
      }
      return candidates.ofSource(packed, json);
    }

    @Override
    public boolean overflowed() {
      return count > method.maxSuspects();
    }
  }
}
