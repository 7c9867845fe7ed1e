package dev.hivecheck.compare.reconcile;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.json.Scope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Turns the rows of both tables into candidates. Each has a part for every check of its table. */
public final class Candidates {
  private final List<ReconcileRule> rules;
  private final List<SourceReader> sources;
  private final List<LooseDigest> looseDigests;

  public Candidates(List<ReconcileRule> rules) {
    this.rules = rules;
    this.sources = rules.stream().map(SourceReader::new).collect(Collectors.toList());
    this.looseDigests = rules.stream().map(LooseDigest::new).collect(Collectors.toList());
  }

  /** Takes each check's packed row and document. */
  public List<Candidate> ofSource(List<Bytes> rows, List<byte[]> documents) {
    return ofSource(rows, documents, Collections.emptyList(), leftOut -> {});
  }

  /**
   * The same for a suspect of the sql method.
   *
   * @param positions for each array that has been cut down to one element, the place that this had
   * @param leftOut is told how many documents and elements the filters left out
   */
  public List<Candidate> ofSource(
      List<Bytes> rows,
      List<byte[]> documents,
      List<Scope.Position> positions,
      LongConsumer leftOut) {
    List<SourceReader.Reading> byCheck =
        IntStream.range(0, rules.size())
            .mapToObj(
                i ->
                    sources
                        .get(i)
                        .read(rows.get(i), documents.get(i), 0, documents.get(i).length, positions))
            .collect(Collectors.toList());
    leftOut.accept(byCheck.get(0).leftOut);
    return IntStream.range(0, byCheck.get(0).rows.size())
        .mapToObj(
            row ->
                byCheck.stream().map(reading -> reading.rows.get(row)).collect(Collectors.toList()))
        .filter(parts -> !parts.stream().allMatch(SideRow::isVoid))
        .map(this::candidate)
        .collect(Collectors.toList());
  }

  /** Takes each check's packed row. */
  public Candidate ofTarget(List<Bytes> rows) {
    List<SideRow> parts = new ArrayList<>();
    for (int i = 0; i < rules.size(); i++) {
      ReconcileRule rule = rules.get(i);
      int keys = rule.key().size();
      List<Cell> cells = Packed.read(rows.get(i), 0, keys + rule.types().size());
      if (rule.expected() instanceof Expected.JsonObject
          && cells.get(keys).type() == CellType.MAP) {
        cells.set(keys, comparedPart(cells.get(keys), rule.expected().ignoredKeys()));
      }
      parts.add(
          new SideRow(
              cells.subList(0, keys),
              Collections.emptyList(),
              null,
              cells.subList(keys, cells.size())));
    }
    return candidate(parts);
  }

  /**
   * Without its ignored keys and in their order, so that maps which are alike are the same text.
   */
  private static Cell comparedPart(Cell map, Set<String> ignored) {
    List<Cell> parts = new ArrayList<>();
    IntStream.range(0, map.entryCount())
        .filter(i -> map.key(i).isNull() || !ignored.contains(map.key(i).text()))
        .boxed()
        .sorted(Comparator.comparing(i -> map.key(i).text()))
        .forEach(i -> parts.addAll(Arrays.asList(map.key(i), map.value(i))));
    return Cell.nested(CellType.MAP, parts);
  }

  private Candidate candidate(List<SideRow> parts) {
    String payload = SideRow.encode(parts);
    long looseDigest = 0;
    for (int i = 0; i < parts.size(); i++) {
      LongStream.Builder values = LongStream.builder();
      // Rows that can equal no other are spread out, or they would all meet in one group.
      looseDigest =
          Digest.bind(
              looseDigest,
              looseDigests.get(i).ofValues(parts.get(i), values)
                  ? values.build().sum()
                  : Digest.of(payload));
    }
    SideRow first = parts.get(0);
    return new Candidate(
        Long.toString(first.key.isEmpty() ? looseDigest : looseDigests.get(0).ofKey(first)),
        looseDigest,
        payload);
  }
}
