package dev.hivecheck.core.link;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Queries;
import dev.hivecheck.core.check.Surveyor;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.scan.Pass;
import dev.hivecheck.core.scan.Scan;
import dev.hivecheck.core.scan.ScanProbe;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the source and the target once each, with no shuffle of rows, and joins them only for the
 * checks whose sums differ.
 */
enum TwoTables implements Surveyor {
  SURVEYOR;

  @Override
  public boolean alsoRuns(Surveyor other) {
    return other == Scan.SURVEYOR;
  }

  @Override
  public List<String> queries(Table table, List<Probe> probes) {
    Survey survey = new Survey(table, probes);
    List<LinkProbe> unsummed =
        survey.links.stream().filter(link -> !survey.sums.containsKey(link)).toList();
    Stream<String> join =
        unsummed.isEmpty() ? Stream.of() : Stream.of(survey.linking.joinSql(unsummed));
    return Stream.concat(Stream.of(survey.source.sql(), survey.target.sql()), join).toList();
  }

  @Override
  public List<Measurement> measure(Table table, List<Probe> probes, Queries hive) {
    Survey survey = new Survey(table, probes);
    Map<Probe, Measurement> measured = survey.run(hive);
    return probes.stream().map(probe -> requireNonNull(measured.get(probe))).toList();
  }

  private static final class Survey {
    private final Linking linking;
    private final Pass source;
    private final Pass target;
    private final List<LinkProbe> links = new ArrayList<>();
    private final IdentityHashMap<Probe, Linking.Sums> sums = new IdentityHashMap<>();
    private final IdentityHashMap<Probe, ScanProbe.Measurer> ofTargetAlone =
        new IdentityHashMap<>();

    Survey(Table table, List<Probe> probes) {
      linking = Linking.of(table.method());
      source = new Pass(table.origin().orElseThrow().selection(), table.method());
      target = new Pass(table.target(), table.method());
      for (Probe probe : probes) {
        if (probe instanceof LinkProbe link) {
          links.add(link);
          linking.sum(link, source, target).ifPresent(both -> sums.put(link, both));
        } else {
          ofTargetAlone.put(probe, target.add(((ScanProbe) probe)::addTo));
        }
      }
    }

    Map<Probe, Measurement> run(Queries hive) {
      IdentityHashMap<Probe, Measurement> measured = new IdentityHashMap<>();
      if (!links.isEmpty()) {
        source.run(hive);
      }
      target.run(hive);
      List<LinkProbe> diverging = new ArrayList<>();
      for (LinkProbe link : links) {
        Optional.ofNullable(sums.get(link))
            .flatMap(Linking.Sums::agreed)
            .ifPresentOrElse(
                totals -> measured.put(link, link.comparison().measure(totals, 0)),
                () -> diverging.add(link));
      }
      List<Measurement> joined = diverging.isEmpty() ? List.of() : linking.join(diverging, hive);
      IntStream.range(0, joined.size())
          .forEach(i -> measured.put(diverging.get(i), requireWhole(joined.get(i))));
      List<String> emptyPartitions =
          Stream.concat(source.emptyPartitions().stream(), target.emptyPartitions().stream())
              .toList();
      measured.replaceAll(
          (link, found) ->
              found.complete()
                  ? found.withEmpty(emptyPartitions, "neither side has a row")
                  : found);
      ofTargetAlone.forEach((probe, reader) -> measured.put(probe, target.finish(reader)));
      return measured;
    }

    /** Each of the target's rows is in the join, alone or in a pair. */
    private Measurement requireWhole(Measurement joined) {
      if (joined.complete() && joined.rows() < target.rows()) {
        throw new HivecheckException(
            "The join saw fewer rows than the table had a moment before, so nothing is known; run"
                + " the check when no job is writing the table");
      }
      return joined;
    }
  }
}
