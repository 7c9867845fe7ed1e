package dev.hivecheck.core.link;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.Protocol;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Queries;
import dev.hivecheck.core.check.Row;
import dev.hivecheck.core.check.Selection;
import dev.hivecheck.core.scan.ColumnSum;
import dev.hivecheck.core.scan.FunctionTotals;
import dev.hivecheck.core.scan.Layers;
import dev.hivecheck.core.scan.Pass;
import dev.hivecheck.core.scan.ScanQuery;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sums and joins with hivecheck's functions. The join is a sort, not Hive's JOIN: rows of both
 * tables are ordered by key and matched as they stream past, so a key that a million rows share, or
 * NULL, makes no product of them.
 */
record UdfLinking(Method.Udf udf) implements Linking {
  private static final String CANDIDATE = "grp, likeness, payload";

  @Override
  public Optional<AllSums> sum(List<LinkProbe> probes, Pass source, Pass target) {
    List<FunctionTotals> from = new ArrayList<>();
    List<FunctionTotals> to = new ArrayList<>();
    for (LinkProbe probe : probes) {
      String rule = probe.rule().encode();
      from.add(
          source.add(
              query ->
                  new FunctionTotals(
                      query, udf, probe.sourceCells(), probe.json(), Protocol.SUM_SOURCE + rule)));
      to.add(
          target.add(
              query ->
                  new FunctionTotals(
                      query,
                      udf,
                      probe.targetCells(),
                      Optional.empty(),
                      Protocol.SUM_TARGET + rule)));
    }
    List<Sums> sums =
        IntStream.range(0, probes.size())
            .mapToObj(i -> new Sums(from.get(i)::totals, to.get(i)::totals))
            .toList();
    if (probes.size() == 1) {
      return Optional.of(new AllSums(sums, () -> true));
    }
    ColumnSum ofSource = source.add(query -> jointSum(query, from));
    ColumnSum ofTarget = target.add(query -> jointSum(query, to));
    return Optional.of(new AllSums(sums, () -> ofSource.sum() == ofTarget.sum()));
  }

  private ColumnSum jointSum(ScanQuery query, List<FunctionTotals> checks) {
    List<String> digests = checks.stream().map(check -> check.compared() + ".digests").toList();
    return new ColumnSum(
        query,
        query.layers().compute(udf.compare(digests, Optional.empty(), Protocol.SUM_JOINTLY))
            + ".source");
  }

  @Override
  public String joinSql(List<LinkProbe> probes) {
    String matched =
        overSorted("match", List.of(), "part, elements, entries, source, target, tally", probes);
    return "SELECT part, sum(elements), sum(entries), sum(source), sum(target), "
        + udf.call("tally", List.of("tally"))
        + "\nFROM "
        + Sql.nested(matched, "by_task")
        + "\nGROUP BY part";
  }

  @Override
  public String rowsQuery(LinkProbe probe, List<LinkProbe> all, Tally found) {
    List<String> shown = new ArrayList<>();
    probe
        .table()
        .key()
        .forEach(column -> shown.add("row_key[" + shown.size() + "] AS " + column.sql()));
    shown.addAll(List.of("row_count", "differences"));
    return Layers.select(shown)
        + "FROM "
        + Sql.nested(
            overSorted(
                "differing",
                List.of("'" + all.indexOf(probe) + "'"),
                "row_key, row_count, differences",
                all),
            "differing");
  }

  /** A query that feeds a table function the rows of both tables in order. */
  private String overSorted(
      String function, List<String> options, String results, List<LinkProbe> probes) {
    LinkProbe any = probes.get(0);
    String both =
        candidates(
                "source",
                any.origin().selection(),
                probes,
                probe -> List.of(udf.pack(probe.sourceCells()), probe.json().orElse("''")))
            + "\nUNION ALL\n"
            + candidates(
                "target",
                any.table().target(),
                probes,
                probe -> List.of(udf.pack(probe.targetCells()), "''"));
    // Hive drops a subquery's SORT BY. A window keeps its order.
    String sorted =
        "SELECT "
            + CANDIDATE
            + ", row_number() OVER (PARTITION BY grp ORDER BY likeness, payload) AS place\n"
            + "FROM "
            + Sql.nested(both, "both_sides");
    List<String> arguments =
        Stream.of(
                Stream.of(CANDIDATE, "place"),
                options.stream(),
                probes.stream().map(probe -> udf.rule(probe.rule().encode())))
            .flatMap(part -> part)
            .toList();
    return "SELECT "
        + udf.call(function, arguments)
        + " AS ("
        + results
        + ")\nFROM "
        + Sql.nested(sorted, "in_order");
  }

  private String candidates(
      String side,
      Selection rows,
      List<LinkProbe> probes,
      Function<LinkProbe, List<String>> values) {
    List<String> arguments = new ArrayList<>(List.of(Sql.literal(side)));
    for (LinkProbe probe : probes) {
      arguments.add(udf.rule(probe.rule().encode()));
      arguments.addAll(values.apply(probe));
    }
    // Before Hive 4, a table function right inside a UNION loses its columns' names.
    String emitted =
        "SELECT " + udf.call("candidates", arguments) + " AS (" + CANDIDATE + ")\n" + rows.from();
    return "SELECT " + CANDIDATE + "\nFROM " + Sql.nested(emitted, side + "_rows");
  }

  @Override
  public List<Measurement> join(List<LinkProbe> probes, Queries hive) {
    Map<Long, Totals> byPart = new TreeMap<>();
    for (Row row : hive.list(joinSql(probes))) {
      byPart
          .computeIfAbsent(row.number(0), part -> new Totals())
          .add(row.sum(1), row.sum(2), row.sum(3), row.sum(4))
          .tally()
          .merge(row.text(5));
    }
    if (byPart.size() != probes.size()) {
      throw new HivecheckException(
          "Hive returned no result row for a join of rows that it had just counted, so nothing is"
              + " known");
    }
    return IntStream.range(0, probes.size())
        .mapToObj(i -> probes.get(i).comparison().measure(requireNonNull(byPart.get((long) i)), 0))
        .toList();
  }
}
