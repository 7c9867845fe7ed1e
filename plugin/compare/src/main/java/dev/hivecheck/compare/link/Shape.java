package dev.hivecheck.compare.link;

import dev.hivecheck.compare.Equality;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Times;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A target's type, as far as it takes to say what a right job would store. */
public final class Shape {
  /** Well above DECIMAL's 38 digits; and no larger number is ever written out. */
  private static final Pattern MODEST_NUMBER = Pattern.compile("0|.*e-?[0-9]{1,2}");

  private final CellType type;
  private final List<String> fieldNames;
  private final List<Shape> parts;

  /** The parts are an array's item, a map's key and value, or a struct's fields. */
  public Shape(CellType type, List<String> fieldNames, List<Shape> parts) {
    this.type = type;
    this.fieldNames = fieldNames;
    this.parts = parts;
  }

  public static Shape of(CellType scalar) {
    return new Shape(scalar, Collections.emptyList(), Collections.emptyList());
  }

  public CellType type() {
    return type;
  }

  public boolean isTextMap() {
    return type == CellType.MAP && parts.stream().allMatch(part -> part.type == CellType.STRING);
  }

  /** The cell of this shape that holds a JSON value verbatim. Null if none equals it. */
  public @Nullable Cell ideal(Json value) {
    Cell cell = guess(value);
    boolean conflictKept = !value.holdsConflict() || type == CellType.STRING;
    return conflictKept && Equality.equal(value, cell) && survivesUtf8(cell) ? cell : null;
  }

  /** The same for the members of an object. A struct with no member is NULL. */
  @Nullable Cell ideal(Map<String, Json> members) {
    List<Cell> cells = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Map.Entry<String, Json> member : members.entrySet()) {
      String name = type == CellType.STRUCT ? Equality.fieldName(member.getKey()) : member.getKey();
      int part = type == CellType.STRUCT ? fieldNames.indexOf(name) : 1;
      Cell value = part < 0 || !seen.add(name) ? null : parts.get(part).ideal(member.getValue());
      if (value == null || !survivesUtf8(Cell.string(name))) {
        return null;
      }
      cells.add(Cell.string(name));
      cells.add(value);
    }
    return cells.isEmpty() ? Cell.NULL : Cell.nested(type, cells);
  }

  /** The cell of this shape that has another table's value; that value itself if none has. */
  Cell convert(Cell source) {
    if (source.isNull() || type == CellType.BINARY || (source.type() == type && !type.isNested())) {
      return source;
    }
    if (!type.isNested()) {
      // FLOAT to DOUBLE keeps the binary value, not the printed one.
      String text =
          source.type() == CellType.FLOAT && type == CellType.DOUBLE
              ? Double.toString(Float.parseFloat(source.text()))
              : source.text();
      Cell ideal = ideal(Json.scalar(Json.Type.STRING, text));
      return ideal == null ? source : ideal;
    }
    List<Cell> converted = new ArrayList<>();
    for (int i = 0; i < source.parts().size(); i++) {
      Cell part = source.parts().get(i);
      if (type == CellType.STRUCT) {
        converted.add(
            i % 2 == 0
                ? part
                : parts.get(fieldNames.indexOf(source.key(i / 2).text())).convert(part));
      } else {
        converted.add(parts.get(i % parts.size()).convert(part));
      }
    }
    return Cell.nested(type, converted);
  }

  /** What the ideal would be. {@link Equality} has the last word. */
  private Cell guess(Json value) {
    if (value.is(Json.Type.NULL)) {
      return Cell.NULL;
    }
    if (!type.isNested()) {
      return Cell.scalar(type, spell(value.text()));
    }
    List<Cell> cells = new ArrayList<>();
    if (type == CellType.ARRAY) {
      value.items().forEach(item -> cells.add(parts.get(0).guess(item)));
    } else if (type == CellType.MAP) {
      value
          .members()
          .forEach(
              (key, member) ->
                  cells.addAll(
                      Arrays.asList(
                          Cell.scalar(parts.get(0).type, key), parts.get(1).guess(member))));
    } else {
      Map<String, Json> members = new HashMap<>();
      value.members().forEach((key, member) -> members.put(Equality.fieldName(key), member));
      for (int i = 0; i < parts.size(); i++) {
        cells.add(Cell.string(fieldNames.get(i)));
        cells.add(parts.get(i).guess(members.getOrDefault(fieldNames.get(i), Json.NULL)));
      }
    }
    return Cell.nested(type, cells);
  }

  /** Spells a value as {@link Packed} does one of this type. */
  private String spell(String text) {
    switch (type) {
      case NUMBER:
        String canonical = Numbers.canonical(text);
        return canonical != null && MODEST_NUMBER.matcher(canonical).matches()
            ? new BigDecimal(canonical).toPlainString()
            : "";
      case FLOAT:
        return Numbers.isNumber(text) ? Float.toString(Float.parseFloat(text) + 0.0f) : "NaN";
      case DOUBLE:
        return Numbers.isNumber(text) ? Double.toString(Double.parseDouble(text) + 0.0) : "NaN";
      case DATE:
        return text.substring(0, Math.min(text.length(), "2026-12-01".length()));
      case TIMESTAMP:
        return Times.normalise(text);
      case BOOLEAN:
        return String.valueOf(text.equals("true"));
      default:
        return text;
    }
  }

  /** A lone surrogate would be packed as a question mark. */
  private static boolean survivesUtf8(Cell cell) {
    return cell.type().isNested()
        ? cell.parts().stream().allMatch(Shape::survivesUtf8)
        : cell.text()
            .codePoints()
            .noneMatch(point -> Character.getType(point) == Character.SURROGATE);
  }

  List<?> encode() {
    return type.isNested()
        ? Arrays.asList(
            type, fieldNames, parts.stream().map(Shape::encode).collect(Collectors.toList()))
        : Collections.singletonList(type);
  }

  static Shape decode(Json encoded) {
    CellType type = CellType.valueOf(encoded.item(0).text());
    return type.isNested()
        ? new Shape(type, encoded.item(1).map(Json::text), encoded.item(2).map(Shape::decode))
        : of(type);
  }
}
