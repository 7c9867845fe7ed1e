package dev.hivecheck.compare.tally;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Gives the rows of one task the text by which Hive groups them. Ordinary rows share the empty
 * signature, and rows that differ in the same entries share another, so that one scan can count
 * them with built-in, vectorised aggregates and keep a sample of each group.
 */
public final class Signatures {
  /** In a signature, in place of a row's hash: the group has any number of rows that are alike. */
  private static final String ALIKE = "";

  private static final int MAX_REMEMBERED_BYTES = 4 << 20;

  /** A signature, and the encoded sample of one row that has it. Both are ASCII. */
  public static final class Group {
    public final byte[] signature;
    public final byte[] sample;

    private Group(String signature, String sample) {
      this.signature = signature.getBytes(UTF_8);
      this.sample = sample.getBytes(UTF_8);
    }
  }

  private static final Group ORDINARY = new Group("", "");

  /** A table in which every row is wrong need not write a sample of every row. */
  private final Map<List<@Nullable Object>, Group> remembered = new HashMap<>();

  private final BitSet announcedPaths = new BitSet();
  private int announcedCount;
  private int singledOut;
  private int rememberedBytes;

  /** The group of a row, given its differences, and all paths found up to now. */
  public Group next(List<Difference> differences, Supplier<Sample> sample, BitSet foundPaths) {
    boolean newPath = foundPaths.cardinality() > announcedCount;
    if (differences.isEmpty() && !newPath) {
      return ORDINARY;
    }
    if (differences.isEmpty()) {
      return encode(announce(foundPaths), ALIKE, null);
    }
    // The first rows get a group each, which no other task's rows join, so that they can be listed.
    if (newPath || singledOut < RowList.MAX_ROWS) {
      singledOut++;
      Sample row = sample.get();
      return encode(
          announce(foundPaths), UUID.nameUUIDFromBytes(row.text().getBytes(UTF_8)).toString(), row);
    }
    List<@Nullable Object> kindsAndEntries = new ArrayList<>();
    for (Difference difference : differences) {
      kindsAndEntries.add(difference.kind());
      kindsAndEntries.add(difference.entry());
    }
    Group group = remembered.get(kindsAndEntries);
    if (group == null) {
      group = encode(Collections.emptyList(), ALIKE, sample.get());
      if (rememberedBytes < MAX_REMEMBERED_BYTES
          && differences.size() <= Sample.MAX_ENTRIES_PER_KIND) {
        rememberedBytes += 2 * group.signature.length + group.sample.length;
        remembered.put(kindsAndEntries, group);
      }
    }
    return group;
  }

  private List<Integer> announce(BitSet foundPaths) {
    List<Integer> news =
        foundPaths.stream()
            .filter(path -> !announcedPaths.get(path))
            .boxed()
            .collect(Collectors.toList());
    announcedPaths.or(foundPaths);
    announcedCount = announcedPaths.cardinality();
    return news;
  }

  private static Group encode(List<Integer> newPaths, String hash, @Nullable Sample sample) {
    return new Group(
        JsonWriter.write(
            Arrays.asList(newPaths, hash, sample == null ? null : sample.encodeGroups())),
        sample == null ? "" : sample.text());
  }

  /** Counts a group of rows, from its signature and the encoded sample of one of them. */
  public static void addGroup(Tally tally, String signature, String sample, long rows) {
    if (signature.isEmpty()) {
      return;
    }
    Json parts = JsonReader.readValid(signature);
    parts.item(0).items().forEach(path -> tally.markFound(Integer.parseInt(path.text())));
    if (!parts.item(1).text().equals(ALIKE)) {
      tally.add(Sample.decode(JsonReader.readValid(sample)), rows);
    } else if (!sample.isEmpty()) {
      tally.addAlike(Sample.decode(JsonReader.readValid(sample)), rows);
    }
  }
}
