package dev.hivecheck.core.setup;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.ScalarText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Converts a fixture's value to a column's type, or throws {@link IllegalArgumentException}. The
 * result is made of lists, maps and nulls, with each scalar as the text that Hive reads without
 * loss.
 */
final class Coercion {
  private Coercion() {}

  static @Nullable Object toColumn(Json value, Column column) {
    if (column.partition() && (value.is(Json.Type.NULL) || value.text().isEmpty())) {
      throw new IllegalArgumentException(
          "the partition column "
              + column.name()
              + " has no value; give it one here, or under \"partition\" in the spec");
    }
    return coerce(value, column.type(), column.name());
  }

  private static @Nullable Object coerce(Json given, DataType type, String place) {
    if (given.is(Json.Type.NULL)) {
      return null;
    }
    if (type instanceof DataType.Scalar scalar) {
      return ScalarText.of(given.text(), scalar).orElseThrow(() -> misfit(given, type, place));
    }
    // A CSV field holds a nested value as JSON text.
    Json value = given.is(Json.Type.STRING) ? JsonReader.readOrNull(given.text()) : given;
    if (value == null
        || !value.is(type instanceof DataType.ArrayOf ? Json.Type.ARRAY : Json.Type.OBJECT)
        || !value.conflictingKeys().isEmpty()) {
      throw misfit(given, type, place);
    }
    if (type instanceof DataType.ArrayOf array) {
      List<@Nullable Object> items = new ArrayList<>();
      value
          .items()
          .forEach(item -> items.add(coerce(item, array.item(), place + "[" + items.size() + "]")));
      return items;
    }
    Map<Object, @Nullable Object> members = new LinkedHashMap<>();
    value.members().forEach((key, member) -> put(members, key, member, type, place));
    if (members.size() < value.members().size()) {
      throw misfit(given, type, place);
    }
    return members;
  }

  private static void put(
      Map<Object, @Nullable Object> members, String key, Json value, DataType type, String place) {
    if (type instanceof DataType.MapOf map) {
      members.put(
          requireNonNull(
              coerce(Json.scalar(Json.Type.STRING, key), map.key(), "a key of " + place)),
          coerce(value, map.value(), place + "[" + Words.quoted(key) + "]"));
    } else if (type instanceof DataType.Struct struct) {
      String name = key.toLowerCase(Locale.ROOT);
      DataType field = struct.fields().get(name);
      if (field == null) {
        throw new IllegalArgumentException(
            place
                + " has no field "
                + Words.quoted(key)
                + Words.didYouMean(key, struct.fields().keySet()));
      }
      members.put(name, coerce(value, field, place + "." + name));
    }
  }

  private static IllegalArgumentException misfit(Json value, DataType type, String place) {
    String form =
        type.is(CellType.DATE) || type.is(CellType.TIMESTAMP)
            ? "write it as 2026-12-01 or 2026-12-01 08:00:00"
            : "change the value or the column's type";
    return new IllegalArgumentException(
        "%s does not fit %s, which is %s; %s"
            .formatted(
                Words.quoted(StringUtils.abbreviate(value.text(), "…", 60)), place, type, form));
  }
}
