package dev.hivecheck.core.link;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.link.Shape;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import java.util.List;
import java.util.Set;

/** Hive's types as the comparator knows them. */
public final class Shapes {
  private static final Set<CellType> NUMERIC =
      Set.of(CellType.NUMBER, CellType.FLOAT, CellType.DOUBLE);
  private static final Set<CellType> TIMES = Set.of(CellType.DATE, CellType.TIMESTAMP);

  private Shapes() {}

  static Shape of(HiveType type) {
    if (type instanceof HiveType.ArrayOf array) {
      return new Shape(CellType.ARRAY, List.of(), List.of(of(array.item())));
    } else if (type instanceof HiveType.MapOf map) {
      return new Shape(CellType.MAP, List.of(), List.of(of(map.key()), of(map.value())));
    } else if (type instanceof HiveType.Struct struct) {
      return new Shape(
          CellType.STRUCT,
          List.copyOf(struct.fields().keySet()),
          struct.fields().values().stream().map(Shapes::of).toList());
    }
    HiveType.Scalar scalar = (HiveType.Scalar) type;
    if (scalar.name().equals("decimal")) {
      return Shape.ofDecimal(scalar.parameter(1, 0));
    }
    // A type that JSON has no equal of is only ever compared with itself, and is never converted.
    return Shape.of(scalar.cellType().orElse(CellType.BINARY));
  }

  public static void requireComparable(Column original, Column copy, Location at) {
    if (!comparable(original.type(), copy.type())) {
      throw new HivecheckException(
          at,
          "there is no rule that compares the source's %s, which is %s, with %s, which is %s; check a view that converts one"
              .formatted(original.name(), original.type(), copy.name(), copy.type()));
    }
  }

  private static boolean comparableScalars(HiveType.Scalar from, HiveType.Scalar to) {
    if (from.cellType().isEmpty() || to.cellType().isEmpty()) {
      return from.equals(to);
    }
    List<CellType> both = List.of(from.cellType().get(), to.cellType().get());
    return from.cellType().equals(to.cellType())
        || both.contains(CellType.STRING)
        || NUMERIC.containsAll(both)
        || TIMES.containsAll(both);
  }

  private static boolean comparable(HiveType from, HiveType to) {
    if (from instanceof HiveType.Scalar a && to instanceof HiveType.Scalar b) {
      return comparableScalars(a, b);
    } else if (from instanceof HiveType.ArrayOf a && to instanceof HiveType.ArrayOf b) {
      return comparable(a.item(), b.item());
    } else if (from instanceof HiveType.MapOf a && to instanceof HiveType.MapOf b) {
      return comparable(a.key(), b.key()) && comparable(a.value(), b.value());
    }
    return from instanceof HiveType.Struct a
        && to instanceof HiveType.Struct b
        && a.fields().keySet().equals(b.fields().keySet())
        && a.fields().entrySet().stream()
            .allMatch(
                field ->
                    comparable(field.getValue(), requireNonNull(b.fields().get(field.getKey()))));
  }
}
