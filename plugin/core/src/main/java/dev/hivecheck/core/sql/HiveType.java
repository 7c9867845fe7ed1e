package dev.hivecheck.core.sql;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.cell.CellType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A column's type. Its text is Hive's own, as DESCRIBE prints it. */
public sealed interface HiveType {
  /** As in {@code int} or {@code decimal(10,2)}. A {@code uniontype} is held whole as one too. */
  record Scalar(String text) implements HiveType {
    private static final Pattern DIGITS = Pattern.compile("[0-9]+");

    /** The type without its parameters. */
    public String name() {
      return text.replaceFirst("[(<].*", "");
    }

    /** As the 10 or the 2 of {@code decimal(10,2)}. */
    public int parameter(int index, int fallback) {
      return DIGITS
          .matcher(text)
          .results()
          .skip(index)
          .findFirst()
          .map(digits -> Integer.valueOf(digits.group()))
          .orElse(fallback);
    }

    /** How hivecheck holds a value of this type; nothing for one that JSON has no equal of. */
    public Optional<CellType> cellType() {
      return Optional.ofNullable(
          switch (name()) {
            case "string", "varchar", "char" -> CellType.STRING;
            case "tinyint", "smallint", "int", "bigint", "decimal" -> CellType.NUMBER;
            case "float" -> CellType.FLOAT;
            case "double" -> CellType.DOUBLE;
            case "boolean" -> CellType.BOOLEAN;
            case "date" -> CellType.DATE;
            case "timestamp" -> CellType.TIMESTAMP;
            default -> null;
          });
    }

    @Override
    public String toString() {
      return text;
    }
  }

  /** {@code array<item>}. */
  record ArrayOf(HiveType item) implements HiveType {
    @Override
    public String toString() {
      return "array<" + item + ">";
    }
  }

  /** {@code map<key,value>}. */
  record MapOf(HiveType key, HiveType value) implements HiveType {
    @Override
    public String toString() {
      return "map<" + key + "," + value + ">";
    }
  }

  /** {@code struct<name:type,…>}, with its fields in order and in lower case. */
  record Struct(Map<String, HiveType> fields) implements HiveType {
    @Override
    public String toString() {
      return fields.entrySet().stream()
          .map(field -> field.getKey() + ":" + field.getValue())
          .collect(joining(",", "struct<", ">"));
    }
  }

  static HiveType parse(String text) {
    String type = text.strip().toLowerCase(Locale.ROOT);
    int open = type.indexOf('<');
    List<String> arguments =
        open < 0 ? List.of() : splitAtCommas(type.substring(open + 1, type.length() - 1));
    return switch (open < 0 ? "" : type.substring(0, open)) {
      case "array" -> new ArrayOf(parse(arguments.get(0)));
      case "map" -> new MapOf(parse(arguments.get(0)), parse(arguments.get(1)));
      case "struct" -> {
        Map<String, HiveType> fields = new LinkedHashMap<>();
        for (String field : arguments) {
          int colon = field.indexOf(':');
          fields.put(field.substring(0, colon).strip(), parse(field.substring(colon + 1)));
        }
        yield new Struct(fields);
      }
      default -> new Scalar(type);
    };
  }

  private static List<String> splitAtCommas(String list) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i < list.length(); i++) {
      char c = list.charAt(i);
      depth += c == '<' || c == '(' ? 1 : c == '>' || c == ')' ? -1 : 0;
      if (c == ',' && depth == 0) {
        parts.add(list.substring(start, i));
        start = i + 1;
      }
    }
    parts.add(list.substring(start));
    return parts;
  }

  /** The type as it is written in HiveQL, where a field's name may be a reserved word. */
  default String sql() {
    if (this instanceof ArrayOf array) {
      return "array<" + array.item().sql() + ">";
    } else if (this instanceof MapOf map) {
      return "map<" + map.key().sql() + "," + map.value().sql() + ">";
    } else if (this instanceof Struct struct) {
      return struct.fields().entrySet().stream()
          .map(field -> Sql.name(field.getKey()) + ":" + field.getValue().sql())
          .collect(joining(",", "struct<", ">"));
    }
    return toString();
  }

  /** HiveQL that gives a scalar of this type as text. */
  default String asText(String value) {
    return switch (this instanceof Scalar scalar ? scalar.name() : "") {
      case "string" -> value;
      case "char" -> unpadded(value);
      case "binary" -> "lower(hex(" + value + "))";
      case "boolean" -> "lower(CAST(" + value + " AS STRING))";
      // Before Hive 4, a cast to STRING gives NULL past 20 digits, and cuts at 18 places.
      case "decimal" -> "CAST(CAST(" + value + " AS VARCHAR(50)) AS STRING)";
      default -> "CAST(" + value + " AS STRING)";
    };
  }

  /** Where a filter fixes a CHAR's value, Hive 4 puts a padded constant in the column's place. */
  default String unpadded(String value) {
    return this instanceof Scalar scalar && scalar.name().equals("char")
        ? "rtrim(" + value + ")"
        : value;
  }

  default boolean is(CellType type) {
    return this instanceof Scalar scalar && scalar.cellType().equals(Optional.of(type));
  }

  /** This type, and every type inside it. */
  default Stream<HiveType> flatten() {
    Stream<HiveType> inner = Stream.of();
    if (this instanceof ArrayOf array) {
      inner = Stream.of(array.item());
    } else if (this instanceof MapOf map) {
      inner = Stream.of(map.key(), map.value());
    } else if (this instanceof Struct struct) {
      inner = struct.fields().values().stream();
    }
    return Stream.concat(Stream.of(this), inner.flatMap(HiveType::flatten));
  }
}
