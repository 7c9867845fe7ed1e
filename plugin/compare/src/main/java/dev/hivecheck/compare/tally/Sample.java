package dev.hivecheck.compare.tally;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A differing row: its key, and a bounded list of its differences with each kind among them. */
public final class Sample {
  static final int MAX_ENTRIES_PER_KIND = 100;

  /** Shorter keys first, which puts numbers in their order. */
  static final Comparator<Sample> BY_KEY =
      Comparator.comparingInt((Sample sample) -> sample.order.length())
          .thenComparing(sample -> sample.order);

  private final List<@Nullable String> key;
  private final List<Difference> differences;
  private final String order;
  private @Nullable String text;

  private Sample(List<@Nullable String> key, List<Difference> differences) {
    this.key = key;
    this.differences = differences;
    this.order = key.toString();
  }

  public static Sample of(List<Cell> key, List<Difference> differences) {
    List<@Nullable String> texts = new ArrayList<>();
    key.forEach(cell -> texts.add(cell.isNull() ? null : Excerpt.clip(cell.text(), 0)));
    List<Difference> kept = new ArrayList<>();
    Difference last = null;
    int ofThisKind = 0;
    for (Difference difference : Difference.sorted(differences)) {
      if (last == null || Difference.BY_GROUP.compare(last, difference) != 0) {
        ofThisKind = last != null && last.kind() == difference.kind() ? ofThisKind + 1 : 1;
        if (ofThisKind <= MAX_ENTRIES_PER_KIND) {
          kept.add(difference);
        }
      }
      last = difference;
    }
    return new Sample(texts, kept);
  }

  public List<@Nullable String> key() {
    return key;
  }

  public List<Difference> differences() {
    return differences;
  }

  Sample narrowedTo(Difference difference) {
    return new Sample(key, Collections.singletonList(difference));
  }

  /** The kinds and entries alone. Rows that agree in these can be counted together. */
  List<?> encodeGroups() {
    return differences.stream()
        .map(difference -> Arrays.asList(difference.kind(), difference.entry()))
        .collect(Collectors.toList());
  }

  public List<?> encode() {
    return Arrays.asList(
        key, differences.stream().map(Difference::encode).collect(Collectors.toList()));
  }

  /** Its encoded form as ASCII, which rows that differ in just the same way share. */
  String text() {
    if (text == null) {
      text = JsonWriter.write(encode());
    }
    return text;
  }

  public static Sample decode(Json encoded) {
    return new Sample(
        encoded.item(0).map(Json::textOrNull), encoded.item(1).map(Difference::decode));
  }
}
