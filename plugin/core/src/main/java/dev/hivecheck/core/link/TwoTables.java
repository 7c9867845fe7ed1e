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
 * Reads the source and the target once each, with no shuffle of rows. If any sums differ it joins
 * them, for all checks at once, since a row has one partner for all.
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
    Stream<String> join =
        survey.sums.isPresent() || survey.links.isEmpty()
            ? Stream.of()
            : Stream.of(survey.linking.joinSql(survey.links));
    return Stream.concat(Stream.of(survey.source.sql(), survey.target.sql()), join).toList();
  }

  @Override
  public List<Measurement> measure(Table table, List<Probe> probes, Queries hive) {
    Map<Probe, Measurement> measured = new Survey(table, probes).run(hive);
    return probes.stream().map(probe -> requireNonNull(measured.get(probe))).toList();
  }

  private static final class Survey {
    private final Linking linking;
    private final Pass source;
    private final Pass target;
    private final List<LinkProbe> links;
    private final Optional<Linking.AllSums> sums;
    private final IdentityHashMap<Probe, ScanProbe.Measurer> ofTargetAlone =
        new IdentityHashMap<>();

    Survey(Table table, List<Probe> probes) {
      linking = Linking.of(table.method());
      source = new Pass(table.origin().orElseThrow().selection(), table.method());
      target = new Pass(table.target(), table.method());
      links = LinkProbe.among(probes);
      sums = links.isEmpty() ? Optional.empty() : linking.sum(links, source, target);
      for (Probe probe : probes) {
        if (probe instanceof ScanProbe scan) {
          ofTargetAlone.put(probe, target.add(scan::addTo));
        }
      }
    }

    Map<Probe, Measurement> run(Queries hive) {
      IdentityHashMap<Probe, Measurement> measured = new IdentityHashMap<>();
      target.run(hive);
      ofTargetAlone.forEach((probe, reader) -> measured.put(probe, target.finish(reader)));
      if (!links.isEmpty()) {
        source.run(hive);
        List<Measurement> compared = compare(hive);
        Optional<String> doubt = PairingLimits.doubt(links, compared);
        for (int i = 0; i < links.size(); i++) {
          measured.put(links.get(i), withGaps(links.get(i), compared.get(i)).withDoubt(doubt));
        }
      }
      return measured;
    }

    private List<Measurement> compare(Queries hive) {
      if (sums.isEmpty() || !sums.get().agree()) {
        return linking.join(links, hive).stream().map(this::requireWhole).toList();
      }
      return IntStream.range(0, links.size())
          .mapToObj(i -> links.get(i).comparison().measure(sums.get().checks().get(i).totals(), 0))
          .toList();
    }

    private Measurement withGaps(LinkProbe link, Measurement found) {
      if (!found.complete()) {
        return found;
      }
      List<String> empty = new ArrayList<>(source.emptyPartitions());
      empty.addAll(target.emptyPartitions());
      // Leniency for some lost rows must not excuse a table that has none.
      if (empty.isEmpty()
          && found.rows() > 0
          && link.heading()
              .leniency()
              .tolerance()
              .covers(found.tally().differingRows(), found.rows())) {
        Stream.of(source, target)
            .filter(side -> side.rows() == 0)
            .map(Pass::noRow)
            .forEach(empty::add);
      }
      return found.withEmpty(empty, "neither side has a row");
    }

    /**
     * Each row of either table is in the join, alone or in a pair; but a document may have no
     * element.
     */
    private Measurement requireWhole(Measurement joined) {
      long least = Math.max(target.rows(), links.get(0).rule().each() == null ? source.rows() : 0);
      if (joined.complete() && joined.rows() < least) {
        throw new HivecheckException(
            "The join saw fewer rows than the table had a moment before, so nothing is known; run"
                + " the check when no job is writing the table");
      }
      return joined;
    }
  }
}
