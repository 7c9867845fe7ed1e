package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one column's value comes from, and what the job does to it on the way. */
public final class ColumnRule {
  private final String name;
  private final JsonPath path;
  private final List<String> nullIf;
  private final @Nullable String fallback;

  public ColumnRule(String name, JsonPath path, List<String> nullIf, @Nullable String fallback) {
    this.name = name;
    this.path = path;
    this.nullIf = nullIf;
    this.fallback = fallback;
  }

  public String name() {
    return name;
  }

  public JsonPath path() {
    return path;
  }

  /** Values, as text, that the job turns into NULL. */
  public List<String> nullIf() {
    return nullIf;
  }

  /** What the job puts in place of NULL. */
  public @Nullable String fallback() {
    return fallback;
  }

  /** What the column should hold, given the value at its path. Null if there is nothing to hold. */
  public @Nullable Json expected(@Nullable Json found) {
    Json value =
        found != null
                && !found.is(Json.Type.NULL)
                && !nullIf.isEmpty()
                && nullIf.contains(found.text())
            ? Json.NULL
            : found;
    return fallback != null && (value == null || value.is(Json.Type.NULL))
        ? Json.scalar(Json.Type.STRING, fallback)
        : value;
  }

  List<?> encode() {
    return Arrays.asList(name, path, nullIf, fallback);
  }

  static ColumnRule decode(Json encoded) {
    return new ColumnRule(
        encoded.item(0).text(),
        JsonPath.parse(encoded.item(1).text()),
        encoded.item(2).map(Json::text),
        encoded.item(3).textOrNull());
  }
}
