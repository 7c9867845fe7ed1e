package dev.hivecheck.compare.tally;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.compare.json.JsonWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Counts differing rows by kind and by entry, in bounded memory. Its counts and samples do not
 * depend on the order of the rows, or on how they were split among tallies that were then merged.
 */
public final class Tally {
  /** Past this many entries of one kind, those whose names sort first are kept. */
  static final int MAX_GROUPS_PER_KIND = 1_000;

  static final int MAX_SAMPLES_PER_GROUP = 5;

  /** The rows with one kind of difference in one entry. Each sample has just that difference. */
  public static final class Group {
    private final List<Sample> samples = new ArrayList<>();
    private long rows;

    public long rows() {
      return rows;
    }

    public List<Sample> samples() {
      return samples;
    }

    private void add(Sample sample, long count) {
      rows += count;
      int found = Collections.binarySearch(samples, sample, Sample.BY_KEY);
      int place = found < 0 ? -found - 1 : found + 1;
      if (place < MAX_SAMPLES_PER_GROUP && (found < 0 || sample.key().isEmpty())) {
        samples.add(place, sample);
        samples.subList(Math.min(samples.size(), MAX_SAMPLES_PER_GROUP), samples.size()).clear();
      }
    }
  }

  private final Map<Kind, Long> rowsByKind = new EnumMap<>(Kind.class);
  private final Map<Kind, TreeMap<Difference, Group>> groups = new EnumMap<>(Kind.class);
  private final BitSet foundPaths = new BitSet();
  private final RowList listed = new RowList();
  private long differingRows;
  private @Nullable SharedKey sharedKey;

  /** Counts and lists a row that is there this many times. */
  public void add(Sample row, long times) {
    addAlike(row, times);
    listed.add(row, times);
  }

  /** Counts {@code rows} rows that differ in the same entries as the sample, and lists none. */
  public void addAlike(Sample sample, long rows) {
    differingRows += rows;
    Kind last = null;
    for (Difference difference : sample.differences()) {
      if (difference.kind() != last) {
        last = difference.kind();
        rowsByKind.merge(last, rows, Long::sum);
      }
      addToGroup(sample.narrowedTo(difference), rows);
    }
  }

  private void addToGroup(Sample narrowed, long rows) {
    Difference difference = narrowed.differences().get(0);
    TreeMap<Difference, Group> ofKind =
        groups.computeIfAbsent(difference.kind(), kind -> new TreeMap<>(Difference.BY_GROUP));
    ofKind.computeIfAbsent(difference, first -> new Group()).add(narrowed, rows);
    if (ofKind.size() > MAX_GROUPS_PER_KIND) {
      ofKind.pollLastEntry();
    }
  }

  /** Notes that some row has a value at the rule's path with this index. */
  public void markFound(int path) {
    foundPaths.set(path);
  }

  /** Keeps the worst of the keys that it is told of. */
  public void note(SharedKey shared) {
    if (sharedKey == null || SharedKey.WORST_LAST.compare(shared, sharedKey) > 0) {
      sharedKey = shared;
    }
  }

  public Optional<SharedKey> sharedKey() {
    return Optional.ofNullable(sharedKey);
  }

  public boolean found(int path) {
    return foundPaths.get(path);
  }

  public long differingRows() {
    return differingRows;
  }

  public RowList listed() {
    return listed;
  }

  public Map<Kind, Long> rowsByKind() {
    return Collections.unmodifiableMap(rowsByKind);
  }

  /** The groups of one kind, the largest first. */
  public List<Group> groups(Kind kind) {
    List<Group> largestFirst =
        new ArrayList<>(groups.getOrDefault(kind, new TreeMap<>(Difference.BY_GROUP)).values());
    largestFirst.sort(Comparator.comparingLong(Group::rows).reversed());
    return largestFirst;
  }

  public String encode() {
    List<Object> encodedGroups = new ArrayList<>();
    for (TreeMap<Difference, Group> ofKind : groups.values()) {
      for (Group group : ofKind.values()) {
        encodedGroups.add(
            Arrays.asList(
                group.rows,
                group.samples.stream().map(Sample::encode).collect(Collectors.toList())));
      }
    }
    return JsonWriter.write(
        Arrays.asList(
            differingRows,
            rowsByKind,
            foundPaths.stream().boxed().collect(Collectors.toList()),
            encodedGroups,
            sharedKey == null ? null : sharedKey.encode(),
            listed.encode()));
  }

  /** Adds all that another tally counted, from its {@link #encode() text}. */
  public void merge(String encoded) {
    Json other = JsonReader.readValid(encoded);
    differingRows += count(other.item(0));
    other
        .item(1)
        .members()
        .forEach((kind, rows) -> rowsByKind.merge(Kind.of(kind), count(rows), Long::sum));
    other.item(2).items().forEach(path -> markFound((int) count(path)));
    if (!other.item(4).is(Json.Type.NULL)) {
      note(SharedKey.decode(other.item(4)));
    }
    listed.merge(other.item(5));
    for (Json group : other.item(3).items()) {
      long rows = count(group.item(0));
      for (Json sample : group.item(1).items()) {
        addToGroup(Sample.decode(sample), rows);
        rows = 0;
      }
    }
  }

  private static long count(Json number) {
    return Long.parseLong(number.text());
  }
}
