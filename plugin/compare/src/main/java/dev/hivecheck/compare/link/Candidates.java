package dev.hivecheck.compare.link;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Extract;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the rows of both tables into candidates for one check. */
public final class Candidates {
  private final LinkRule link;
  private final LinkedSource source;
  private final Fingerprint fingerprint;

  public Candidates(LinkRule link) {
    this.link = link;
    this.source = new LinkedSource(link);
    this.fingerprint = new Fingerprint(link);
  }

  public List<Candidate> ofSource(Bytes row, byte[] json, int start, int length) {
    return source.read(row, json, start, length).stream()
        .map(side -> candidate(side, source.nearest(side)))
        .collect(Collectors.toList());
  }

  public Candidate ofTarget(Bytes row) {
    List<Cell> cells = Packed.readAll(row);
    int keys = link.keyShapes().size();
    List<Cell> values = new ArrayList<>(cells.subList(keys, cells.size()));
    if (link.pair().columns().isEmpty() && values.get(0).type() == CellType.MAP) {
      values.set(0, comparedPart(values.get(0)));
    }
    return candidate(new SideRow(cells.subList(0, keys), null, values), values);
  }

  /**
   * Without its ignored keys and in their order, so that maps which are alike are the same text.
   */
  private Cell comparedPart(Cell map) {
    List<Cell> parts = new ArrayList<>();
    IntStream.range(0, map.entryCount())
        .filter(i -> map.key(i).isNull() || !link.pair().ignoredKeys().contains(map.key(i).text()))
        .boxed()
        .sorted(Comparator.comparing(i -> map.key(i).text()))
        .forEach(i -> parts.addAll(Arrays.asList(map.key(i), map.value(i))));
    return Cell.nested(CellType.MAP, parts);
  }

  private Candidate candidate(SideRow row, List<@Nullable Cell> values) {
    Extract extract = row.extract;
    boolean unmatchable =
        values.contains(null) || (extract != null && extract.unreadable() != null);
    String payload = row.encode();
    // Such rows are spread out, or they would all meet in one group.
    long likeness = unmatchable ? Digest.of(payload) : fingerprint.loose(values);
    return new Candidate(
        row.key.isEmpty() ? Long.toString(likeness) : row.keyText(), likeness, payload);
  }
}
