package dev.hivecheck.core.plan;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.spec.Check;
import dev.hivecheck.core.spec.Operand;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The types of the expressions in {@code same}, by their places. The engine is asked once, and its
 * refusal is that check's alone.
 */
public record ExpressionTypes(Map<Location, DataType> known, Map<Location, String> refusals) {
  static ExpressionTypes of(List<Check> checks, Function<Text, DataType> ask) {
    ExpressionTypes types = new ExpressionTypes(new HashMap<>(), new HashMap<>());
    Stream<Operand> operands =
        checks.stream()
            .flatMap(
                check ->
                    check instanceof Check.Same same
                        ? same.listed().values().stream()
                        : Stream.empty());
    for (Text expression : operands.filter(Operand::expression).map(Operand::text).toList()) {
      try {
        types.known.put(expression.at(), ask.apply(expression));
      } catch (HivecheckException e) {
        types.refusals.put(expression.at(), e.getMessage());
      }
    }
    return types;
  }

  public DataType of(Text expression) {
    DataType type = known.get(expression.at());
    if (type == null) {
      throw new HivecheckException(requireNonNull(refusals.get(expression.at())));
    }
    return type;
  }
}
