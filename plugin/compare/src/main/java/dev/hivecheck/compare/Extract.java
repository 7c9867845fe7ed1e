package dev.hivecheck.compare;

import dev.hivecheck.compare.json.InvalidJsonException;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.tally.Difference;
import dev.hivecheck.compare.tally.Excerpt;
import dev.hivecheck.compare.tally.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a pair takes from one document, before any target is in sight. */
public final class Extract implements JsonPath.Listener {
  private final Map<String, Json> members = new LinkedHashMap<>();
  private final List<Difference> faults = new ArrayList<>();
  private final Set<String> conflicts = new HashSet<>();
  private final Set<String> brokenTexts = new HashSet<>();
  private final BitSet foundPaths = new BitSet();
  private @Nullable Difference unreadable;

  /**
   * The JSON's values: by key for a map or a struct; and for columns by name, before their steps.
   */
  public Map<String, Json> members() {
    return members;
  }

  /** What is wrong with the document, whatever the target holds. */
  public List<Difference> faults() {
    return faults;
  }

  public BitSet foundPaths() {
    return foundPaths;
  }

  /** The fault that leaves no entries to compare, if there is one. */
  public @Nullable Difference unreadable() {
    return unreadable;
  }

  public Extract giveUp(Difference fault) {
    unreadable = fault;
    members.clear();
    return this;
  }

  @Override
  public void conflict(String key) {
    if (conflicts.add(key)) {
      faults.add(Difference.inEntry(Kind.DUPLICATE_JSON_KEY, key, null, null));
    }
  }

  @Override
  public void broken(String text, InvalidJsonException error) {
    if (brokenTexts.add(text)) {
      faults.add(invalid(error, text));
    }
  }

  /** This, as the listener on the way to a column's value, where that column's leniency applies. */
  public JsonPath.Listener listenerFor(ColumnRule column) {
    if (!column.allowed().contains(Kind.DUPLICATE_JSON_KEY)) {
      return this;
    }
    return new JsonPath.Listener() {
      @Override
      public void conflict(String key) {}

      @Override
      public void broken(String text, InvalidJsonException error) {
        Extract.this.broken(text, error);
      }
    };
  }

  public static Difference invalid(InvalidJsonException error, String text) {
    return Difference.inRow(
        Kind.INVALID_JSON, Excerpt.of("string", text, error.offset()), null, error.reason());
  }

  public static Difference notAn(String container, Json value) {
    return Difference.inRow(Kind.NOT_AN_OBJECT, Excerpt.of(value, 0), null, "not an " + container);
  }
}
