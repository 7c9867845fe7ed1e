package dev.hivecheck.core.scan;

import dev.hivecheck.core.check.Measurement;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Queries;
import dev.hivecheck.core.check.Surveyor;
import dev.hivecheck.core.check.Table;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a table once for all of its {@link ScanProbe}s. */
public enum Scan implements Surveyor {
  SURVEYOR;

  @Override
  public List<String> queries(Table table, List<Probe> probes) {
    Pass pass = new Pass(table.target(), table.method());
    probes.forEach(probe -> pass.add(((ScanProbe) probe)::addTo));
    return List.of(pass.sql());
  }

  @Override
  public List<Measurement> measure(Table table, List<Probe> probes, Queries hive) {
    Pass pass = new Pass(table.target(), table.method());
    List<ScanProbe.Measurer> readers =
        probes.stream().map(probe -> pass.add(((ScanProbe) probe)::addTo)).toList();
    pass.run(hive);
    if (!pass.overflowed()) {
      return readers.stream().map(pass::finish).toList();
    }
    // The stream was dropped for some checks' sake. The others start again without them.
    List<Probe> others =
        IntStream.range(0, probes.size())
            .filter(i -> !readers.get(i).overflowed())
            .mapToObj(probes::get)
            .toList();
    Iterator<Measurement> again =
        (others.isEmpty() ? List.<Measurement>of() : measure(table, others, hive)).iterator();
    return readers.stream()
        .map(reader -> reader.overflowed() ? reader.finish(pass.rows()).cutShort() : again.next())
        .toList();
  }
}
