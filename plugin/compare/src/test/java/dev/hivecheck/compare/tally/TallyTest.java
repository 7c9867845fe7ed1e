package dev.hivecheck.compare.tally;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.cell.Cell;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TallyTest {
  private static Sample row(int key, Kind kind, String... entries) {
    return Sample.of(
        List.of(Cell.string(String.valueOf(key))),
        Stream.of(entries).map(entry -> Difference.inEntry(kind, entry, null, null)).toList());
  }

  @Test
  void countsARowOnceForItsKindAndOnceForEachEntry() {
    Tally tally = new Tally();
    tally.add(row(10, Kind.MISSING_KEY, "a", "b"), 1);
    tally.add(row(9, Kind.MISSING_KEY, "b"), 4);

    assertThat(tally.differingRows()).isEqualTo(5);
    assertThat(tally.rowsByKind()).isEqualTo(Map.of(Kind.MISSING_KEY, 5L));
    assertThat(tally.groups(Kind.MISSING_KEY))
        .extracting(Tally.Group::rows)
        .containsExactly(5L, 1L);
    assertThat(tally.groups(Kind.MISSING_KEY).get(0).samples())
        .flatExtracting(Sample::key)
        .containsExactly("9", "10");
  }

  @Property(seed = "8", tries = 10)
  void staysBoundedAndIsFreeOfOrderAndSplit(@ForAll Random random) {
    List<Sample> rows =
        new ArrayList<>(
            IntStream.range(0, 3_000)
                .mapToObj(i -> row(i, Kind.EXTRA_KEY, "k" + random.nextInt(2_000), "common"))
                .toList());
    Tally whole = new Tally();
    rows.forEach(row -> whole.add(row, 1));
    Collections.shuffle(rows, random);
    List<Tally> parts = List.of(new Tally(), new Tally(), new Tally());
    rows.forEach(row -> parts.get(random.nextInt(3)).add(row, 1));
    Tally merged = new Tally();
    parts.forEach(part -> merged.merge(part.encode()));

    assertThat(merged.encode()).isEqualTo(whole.encode());
    assertThat(whole.groups(Kind.EXTRA_KEY)).hasSize(Tally.MAX_GROUPS_PER_KIND);
    assertThat(whole.groups(Kind.EXTRA_KEY).get(0).samples()).hasSize(Tally.MAX_SAMPLES_PER_GROUP);
  }

  @Test
  void anExcerptKeepsThePlaceWhereALongValueDiffers() {
    Excerpt excerpt = Excerpt.of("string", "x".repeat(5_000) + "HERE" + "y".repeat(5_000), 5_000);

    assertThat(excerpt.text())
        .contains("xHEREy")
        .startsWith("…")
        .endsWith("…")
        .hasSize(Excerpt.MAX_CHARACTERS + 2);
    assertThat(excerpt.length()).isEqualTo(10_004);
  }

  /** As Hive groups the rows of several tasks: by signature, with one sample of each group. */
  private static Tally ofTasks(List<Sample> rows, int tasks) {
    List<Signatures> signatures = Stream.generate(Signatures::new).limit(tasks).toList();
    Map<String, List<String>> groups = new HashMap<>();
    for (int i = 0; i < rows.size(); i++) {
      Sample row = rows.get(i);
      Signatures.Group group =
          signatures.get(i % tasks).next(row.differences(), () -> row, new BitSet());
      groups
          .computeIfAbsent(new String(group.signature, UTF_8), unused -> new ArrayList<>())
          .add(new String(group.sample, UTF_8));
    }
    Tally tally = new Tally();
    groups.forEach(
        (signature, samples) ->
            Signatures.addGroup(tally, signature, Collections.min(samples), samples.size()));
    return tally;
  }

  @Property(seed = "9", tries = 20)
  void listsEveryRowOfASmallFailureAndOnlyRealOnesOfALargeOne(@ForAll Random random) {
    List<Sample> rows =
        random
            .ints(1 + random.nextInt(4_000), 0, 5_000)
            .mapToObj(key -> row(key, Kind.MISSING_KEY, "a"))
            .toList();
    Map<String, Long> times =
        rows.stream().collect(groupingBy(row -> row.key().get(0), Collectors.counting()));

    Map<String, Long> listed = new HashMap<>();
    ofTasks(rows, 1 + random.nextInt(3))
        .listed()
        .rows()
        .forEach((row, count) -> listed.put(row.key().get(0), count));

    if (rows.size() <= RowList.MAX_ROWS) {
      assertThat(listed).isEqualTo(times);
    }
    assertThat(listed.size()).isLessThanOrEqualTo(RowList.MAX_ROWS);
    assertThat(listed.values().stream().mapToLong(count -> count).sum())
        .isGreaterThanOrEqualTo(Math.min(rows.size(), RowList.MAX_ROWS));
    assertThat(listed)
        .allSatisfy((key, count) -> assertThat(count).isLessThanOrEqualTo(times.get(key)));
  }

  @Test
  void listsFewerRowsWhereEachHasManyDifferences() {
    String[] entries =
        IntStream.range(0, 100).mapToObj(i -> "k".repeat(150) + i).toArray(String[]::new);
    Tally tally = new Tally();
    IntStream.range(0, 1_000).forEach(i -> tally.add(row(999 - i, Kind.EXTRA_KEY, entries), 1));

    assertThat(tally.listed().keys())
        .hasSizeBetween(100, 200)
        .startsWith(List.of("0"), List.of("1"));
    assertThat(tally.encode().length()).isLessThan(RowList.MAX_CHARACTERS + 200_000);
  }
}
