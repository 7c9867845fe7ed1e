package dev.hivecheck.core.proof;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.core.sql.HiveType;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Undoes what Hive's result files do to nested values: they store {@code [""]} as {@code []}, and
 * {@code [NULL]} or a struct of one NULL as NULL. So the query also selects a few numbers, the
 * witnesses, that tell these apart. Where no witness can, the check stops rather than guess.
 */
final class Blur {
  private Blur() {}

  /** INT expressions over a value, in the order in which {@link #sharpen} takes them. */
  static List<String> witnesses(String value, HiveType type) {
    List<String> witnesses = new ArrayList<>();
    if (type instanceof HiveType.Struct struct) {
      if (blursToNull(type)) {
        witnesses.add("if(" + value + " IS NULL, -1, 1)");
      }
      struct
          .fields()
          .forEach(
              (name, field) -> witnesses.addAll(witnesses(value + "." + Sql.name(name), field)));
    } else if (type instanceof HiveType.ArrayOf array) {
      witnesses.add("size(" + value + ")");
      witnesses.add(mayHoldBlurred(value, array.item()));
    } else if (type instanceof HiveType.MapOf map && !(map.value() instanceof HiveType.Scalar)) {
      witnesses.add(mayHoldBlurred("map_values(" + value + ")", map.value()));
    }
    return witnesses;
  }

  /** Zero if no item of an array can have been blurred. */
  private static String mayHoldBlurred(String items, HiveType itemType) {
    if (!(itemType instanceof HiveType.ArrayOf list
        && list.item() instanceof HiveType.Scalar scalar)) {
      return "1";
    }
    Stream<String> blurred =
        scalar.is(CellType.STRING) ? Stream.of("NULL", "''") : Stream.of("NULL");
    return blurred
        .map(item -> "array_contains(%s, array(CAST(%s AS %s)))".formatted(items, item, scalar))
        .collect(joining(" OR ", "if(", ", 1, 0)"));
  }

  static Cell sharpen(Cell seen, HiveType type, Iterator<Integer> witnesses) {
    if (type instanceof HiveType.Struct struct) {
      boolean present = blursToNull(type) ? witnesses.next() > 0 : !seen.isNull();
      List<Cell> parts = new ArrayList<>();
      struct
          .fields()
          .forEach(
              (name, field) -> {
                Cell value = seen.isNull() ? Cell.NULL : seen.value(parts.size() / 2);
                parts.addAll(List.of(Cell.string(name), sharpen(value, field, witnesses)));
              });
      return present ? Cell.nested(CellType.STRUCT, parts) : Cell.NULL;
    }
    Cell sharp = seen;
    if (type instanceof HiveType.ArrayOf array && witnesses.next() == 1 && seen.parts().isEmpty()) {
      require(array.item() instanceof HiveType.Scalar);
      sharp = Cell.nested(CellType.ARRAY, List.of(seen.isNull() ? Cell.NULL : Cell.string("")));
    }
    boolean watched =
        type instanceof HiveType.ArrayOf
            || (type instanceof HiveType.MapOf map && !(map.value() instanceof HiveType.Scalar));
    if (watched && witnesses.next() != 0) {
      requirePartsSharp(sharp, type);
    }
    return sharp;
  }

  private static void requirePartsSharp(Cell cell, HiveType type) {
    if (type instanceof HiveType.ArrayOf array) {
      cell.parts().forEach(item -> requireSharp(item, array.item()));
    } else if (type instanceof HiveType.MapOf map) {
      IntStream.range(0, cell.entryCount())
          .forEach(entry -> requireSharp(cell.value(entry), map.value()));
    } else if (type instanceof HiveType.Struct struct) {
      List<HiveType> fields = List.copyOf(struct.fields().values());
      IntStream.range(0, cell.entryCount())
          .forEach(field -> requireSharp(cell.value(field), fields.get(field)));
    }
  }

  private static void requireSharp(Cell cell, HiveType type) {
    boolean mayBeBlank =
        type instanceof HiveType.ArrayOf array
            && (array.item().is(CellType.STRING) || !(array.item() instanceof HiveType.Scalar));
    require(cell.isNull() ? !blursToNull(type) : !(mayBeBlank && cell.parts().isEmpty()));
    requirePartsSharp(cell, type);
  }

  private static boolean blursToNull(HiveType type) {
    return type instanceof HiveType.ArrayOf
        || (type instanceof HiveType.Struct struct && struct.fields().size() == 1);
  }

  private static void require(boolean sharp) {
    if (!sharp) {
      throw new UnfaithfulValue("an empty or NULL array inside an array or a map");
    }
  }
}
