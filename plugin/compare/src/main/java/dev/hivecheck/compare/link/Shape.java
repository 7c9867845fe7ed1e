package dev.hivecheck.compare.link;

import dev.hivecheck.compare.CopyEquality;
import dev.hivecheck.compare.Equality;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.Times;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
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

  private static final int NO_SCALE = -1;

  private final CellType type;
  private final int scale;
  private final List<String> fieldNames;
  private final List<Shape> parts;

  /** The parts are an array's item, a map's key and value, or a struct's fields. */
  public Shape(CellType type, List<String> fieldNames, List<Shape> parts) {
    this(type, NO_SCALE, fieldNames, parts);
  }

  private Shape(CellType type, int scale, List<String> fieldNames, List<Shape> parts) {
    this.type = type;
    this.scale = scale;
    this.fieldNames = fieldNames;
    this.parts = parts;
  }

  public static Shape of(CellType scalar) {
    return new Shape(scalar, Collections.emptyList(), Collections.emptyList());
  }

  public static Shape ofDecimal(int scale) {
    return new Shape(CellType.NUMBER, scale, Collections.emptyList(), Collections.emptyList());
  }

  public CellType type() {
    return type;
  }

  public boolean isTextMap() {
    return type == CellType.MAP && parts.stream().allMatch(part -> part.type == CellType.STRING);
  }

  /**
   * The cell of this shape that a right job makes of a JSON value. Null if its match would be past
   * {@code worst}.
   */
  public @Nullable Cell ideal(Json value, Match worst) {
    Cell cell = guess(value);
    boolean conflictKept = !value.holdsConflict() || type == CellType.STRING;
    return conflictKept && Equality.compare(value, cell).isWithin(worst) && survivesUtf8(cell)
        ? cell
        : null;
  }

  /** The same for the members of an object. A struct with no member is NULL. */
  @Nullable Cell ideal(Map<String, Json> members, Match worst) {
    List<Cell> cells = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Map.Entry<String, Json> member : members.entrySet()) {
      String name = type == CellType.STRUCT ? Equality.fieldName(member.getKey()) : member.getKey();
      int part = type == CellType.STRUCT ? fieldNames.indexOf(name) : 1;
      Cell value =
          part < 0 || !seen.add(name) ? null : parts.get(part).ideal(member.getValue(), worst);
      if (value == null || !survivesUtf8(Cell.string(name))) {
        return null;
      }
      cells.add(Cell.string(name));
      cells.add(value);
    }
    return cells.isEmpty() ? Cell.NULL : Cell.nested(type, cells);
  }

  /** The same for another table's value; that value itself if there is no such cell. */
  Cell convert(Cell source, Match worst) {
    if (source.isNull()
        || type == CellType.BINARY
        || (source.type() == type && !type.isNested() && scale == NO_SCALE)) {
      return source;
    }
    if (!type.isNested()) {
      // FLOAT to DOUBLE keeps the binary value, not the printed one.
      String text =
          source.type() == CellType.FLOAT && type == CellType.DOUBLE
              ? Double.toString(Float.parseFloat(source.text()))
              : source.text();
      Cell copy = guess(Json.scalar(Json.Type.STRING, text));
      return CopyEquality.compare(source, copy).isWithin(worst) ? copy : source;
    }
    List<Cell> converted = new ArrayList<>();
    for (int i = 0; i < source.parts().size(); i++) {
      Cell part = source.parts().get(i);
      if (type == CellType.STRUCT) {
        converted.add(
            i % 2 == 0
                ? part
                : parts.get(fieldNames.indexOf(source.key(i / 2).text())).convert(part, worst));
      } else {
        converted.add(parts.get(i % parts.size()).convert(part, worst));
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
      String text = spell(value.text());
      return scale == NO_SCALE ? Cell.scalar(type, text) : Cell.decimal(text, scale);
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
        return spellNumber(text);
      case FLOAT:
        return Numbers.isNumber(text) || Numbers.isNotFinite(text)
            ? Float.toString(Float.parseFloat(text) + 0.0f)
            : "NaN";
      case DOUBLE:
        return Numbers.isNumber(text) || Numbers.isNotFinite(text)
            ? Double.toString(Double.parseDouble(text) + 0.0)
            : "NaN";
      case DATE:
        return text.substring(0, Math.min(text.length(), "2026-12-01".length()));
      case TIMESTAMP:
        return Times.normalise(text);
      case BOOLEAN:
        return String.valueOf(text.equalsIgnoreCase("true"));
      default:
        return text;
    }
  }

  private String spellNumber(String text) {
    String canonical = Numbers.canonical(text);
    BigDecimal number =
        canonical != null && MODEST_NUMBER.matcher(canonical).matches()
            ? new BigDecimal(canonical)
            : BigDecimal.ZERO;
    return (scale == NO_SCALE
            ? number
            : number.setScale(scale, RoundingMode.HALF_UP).stripTrailingZeros())
        .toPlainString();
  }

  /** A lone surrogate would be packed as a question mark. */
  static boolean survivesUtf8(Cell cell) {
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
        : Arrays.asList(type, scale);
  }

  static Shape decode(Json encoded) {
    CellType type = CellType.valueOf(encoded.item(0).text());
    return type.isNested()
        ? new Shape(type, encoded.item(1).map(Json::text), encoded.item(2).map(Shape::decode))
        : new Shape(
            type,
            Integer.parseInt(encoded.item(1).text()),
            Collections.emptyList(),
            Collections.emptyList());
  }
}
