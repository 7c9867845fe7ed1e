package dev.hivecheck.project.fuzz.document;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.convert.Division;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.core.spec.Trap;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Numbers, up to the edges of their columns' types.
 *
 * @param usual the plain one, where no fixture has any
 */
record NumberValues(Field field, int usual) implements Values {
  /** The digits that a FLOAT and a DOUBLE surely keep. */
  private static final int FLOAT_DIGITS = 6;

  private static final int DOUBLE_DIGITS = 15;

  /** The first integers that those types cannot hold. */
  private static final String PAST_A_FLOAT = "16777217";

  static final String PAST_A_DOUBLE = "9007199254740993";

  private static final Map<String, Long> LARGEST =
      Map.of(
          "tinyint",
          127L,
          "smallint",
          32_767L,
          "int",
          (long) Integer.MAX_VALUE,
          "bigint",
          Long.MAX_VALUE);

  @Override
  public Stream<String> plain(int n) {
    BigDecimal step = BigDecimal.valueOf(n);
    Stream<BigDecimal> near =
        Stream.concat(
                example().stream(),
                Stream.of(BigDecimal.valueOf(usual), BigDecimal.ONE, BigDecimal.ZERO))
            .map(step::add);
    return (n >= Serials.FIRST ? Stream.of(step) : near)
        .flatMap(number -> Stream.of(number, number.multiply(divisor()), number.movePointLeft(2)))
        .map(number -> Values.written(number.toPlainString(), field));
  }

  private Optional<BigDecimal> example() {
    return Optional.ofNullable(field.example)
        .map(Json::text)
        .filter(text -> text.matches("-?(0|[1-9][0-9]*)(\\.[0-9]+)?"))
        .map(BigDecimal::new);
  }

  private BigDecimal divisor() {
    return field.steps(Division.class).map(Division::divisor).findFirst().orElse(BigDecimal.ONE);
  }

  @Override
  public Stream<Change> traps() {
    boolean isDivided = field.hasStep(Division.class);
    List<DataType.Scalar> types = field.scalarTypes();
    List<String> largest =
        types.stream()
            .flatMap(type -> (isDivided ? largestDividend(type) : largest(type)).stream())
            .toList();
    String some = divisor().multiply(BigDecimal.valueOf(7)).toPlainString();
    // What is divided is a count, of cents or the like. A string column tells nothing of its
    // numbers.
    boolean mayHaveFraction =
        !isDivided
            && (field.goesInto(CellType.NUMBER, CellType.FLOAT, CellType.DOUBLE)
                || example().filter(number -> number.scale() > 0).isPresent());
    return Stream.of(
            to(Trap.LARGEST_NUMBER, largest.stream()),
            to(Trap.SMALLEST_NUMBER, largest.stream().map(number -> smallest(number, isDivided))),
            to(Trap.ZERO, Stream.of("0")),
            to(Trap.NEGATIVE, Stream.of("-" + some)),
            to(
                Trap.FRACTION,
                mayHaveFraction
                    ? Stream.of("7.5", "0.25")
                    : isDivided ? Stream.of("1", "1299") : Stream.empty()),
            to(
                Trap.MANY_DIGITS,
                isDivided
                    ? Stream.empty()
                    : types.stream().flatMap(type -> manyDigits(type, mayHaveFraction))),
            to(
                Trap.EXPONENT,
                mayHaveFraction && field.isInDocument()
                    ? Stream.of("1e2", "2.5E-1", "1.5e-7")
                        .filter(number -> Values.written(number, field).equals(number))
                    : Stream.empty()))
        .flatMap(changes -> changes);
  }

  private Stream<Change> to(Trap trap, Stream<String> numbers) {
    return Change.to(trap, field, numbers.map(number -> Values.written(number, field)));
  }

  private static Optional<String> largest(DataType.Scalar type) {
    return switch (type.name()) {
      case "float" -> Optional.of(String.valueOf(Float.MAX_VALUE));
      case "double" -> Optional.of(String.valueOf(Double.MAX_VALUE));
      case "decimal" -> Optional.of(digits("9", type.parameter(0, 10), type.scale()));
      default -> Optional.ofNullable(LARGEST.get(type.name())).map(String::valueOf);
    };
  }

  /** An integer type has one more number below zero than above. */
  private static String smallest(String largest, boolean isDivided) {
    boolean isInteger =
        !isDivided && LARGEST.values().stream().map(String::valueOf).anyMatch(largest::equals);
    return isInteger ? String.valueOf(-Long.parseLong(largest) - 1) : "-" + largest;
  }

  /**
   * One that itself fits the column's whole part. CREATE TABLE AS makes a quotient's type wider
   * than any quotient.
   */
  private Optional<String> largestDividend(DataType.Scalar type) {
    Optional<String> whole =
        switch (type.name()) {
          case "float" -> Optional.of("9".repeat(FLOAT_DIGITS));
          case "double" -> Optional.of("9".repeat(DOUBLE_DIGITS));
          default -> largest(type).map(number -> StringUtils.substringBefore(number, '.'));
        };
    return whole
        .map(BigDecimal::new)
        .map(
            number ->
                LARGEST.containsKey(type.name())
                    ? number.subtract(number.remainder(divisor()))
                    : number)
        .map(BigDecimal::toPlainString);
  }

  private static Stream<String> manyDigits(DataType.Scalar type, boolean mayHaveFraction) {
    return switch (type.name()) {
      case "tinyint", "smallint" -> Stream.empty();
      case "int" -> Stream.of(PAST_A_FLOAT);
      case "bigint" -> Stream.of(PAST_A_DOUBLE);
      case "float" -> Stream.of(digits("123456789", FLOAT_DIGITS, 3));
      case "double" -> Stream.of(digits("123456789", DOUBLE_DIGITS, 12));
      case "decimal" -> Stream.of(digits("123456789", type.parameter(0, 10), type.scale()));
      default ->
          Stream.of(mayHaveFraction ? digits("123456789", DOUBLE_DIGITS, 12) : PAST_A_DOUBLE);
    };
  }

  /** So many digits of a repeating pattern, of which {@code places} follow the point. */
  private static String digits(String pattern, int count, int places) {
    return new BigDecimal(StringUtils.rightPad("", count, pattern))
        .movePointLeft(places)
        .toPlainString();
  }
}
