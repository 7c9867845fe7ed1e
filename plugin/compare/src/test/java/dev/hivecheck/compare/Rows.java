package dev.hivecheck.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.convert.Conversion;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.compare.scan.RowChecker;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Builds rows for tests, and compares them by both paths. */
public final class Rows {
  private Rows() {}

  /** All that a query can see of an outcome. */
  public record Seen(
      long entries,
      long source,
      long target,
      List<String> kinds,
      String differences,
      boolean found) {
    static Seen of(Outcome outcome) {
      List<Difference> all = outcome.differences();
      return new Seen(
          outcome.entries(),
          outcome.sourceDigest(),
          outcome.targetDigest(),
          all.stream().map(difference -> difference.kind().toString()).distinct().sorted().toList(),
          JsonWriter.write(all.stream().map(Difference::encode).toList()),
          outcome.foundPaths().get(0));
    }
  }

  public static Cell map(Map<String, String> entries) {
    List<Cell> parts = new ArrayList<>();
    entries.forEach((key, value) -> parts.addAll(List.of(Cell.string(key), Cell.string(value))));
    return Cell.nested(CellType.MAP, parts);
  }

  /** Names and values in turn. A string stands for a STRING cell. */
  static Cell nested(CellType type, Object... parts) {
    return Cell.nested(
        type,
        Stream.of(parts)
            .map(part -> part instanceof Cell cell ? cell : Cell.string((String) part))
            .toList());
  }

  public static PairRule rule(String path, Set<String> ignored, Kind... allowed) {
    return PairRule.decode(
        new PairRule(
                0, new Expected.JsonObject(JsonPath.parse(path), ignored, false), Set.of(allowed))
            .encode());
  }

  public static PairRule columns(String path, Completeness completeness, ColumnRule... columns) {
    return PairRule.decode(
        new PairRule(
                0,
                new Expected.JsonColumns(
                    JsonPath.parse(path), Set.of(), List.of(columns), completeness),
                Set.of())
            .encode());
  }

  static Seen check(String json, Cell target) {
    return check(PairRule.PLAIN, json, target);
  }

  static Seen check(PairRule rule, String json, Cell target) {
    return check(rule, json.getBytes(UTF_8), target);
  }

  /** Fails unless the checker, with its fast path, sees just what the plain comparator does. */
  public static Seen check(PairRule rule, byte[] json, Cell... target) {
    Bytes row = Packed.of(List.of(target));
    Outcome plain = new Outcome(rule.allowed());
    plain.startRow(Digest.of(row, 0, 0));
    new PairComparator(rule.expected()).compare(json, 0, json.length, Packed.readAll(row), plain);
    Seen seen = Seen.of(new RowChecker(rule).check(row, json, 0, json.length));
    assertThat(seen)
        .as("the fast path on %s", json.length < 500 ? new String(json, UTF_8) : "a long document")
        .isEqualTo(Seen.of(plain));
    assertThat(seen.source() == seen.target())
        .as("digests agree just when the row does")
        .isEqualTo(seen.kinds().isEmpty());
    return seen;
  }

  public static ColumnRule column(String name, String path, Conversion... steps) {
    return new ColumnRule(name, List.of(JsonPath.parse(path)), List.of(steps), Set.of());
  }

  public static RowRule each(String path) {
    return path == null
        ? RowRule.ONE_TO_ONE
        : new RowRule(
            List.of(),
            List.of(new EachStep(JsonPath.parse(path), List.of(), false)),
            List.of(),
            false);
  }
}
