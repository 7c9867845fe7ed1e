package dev.hivecheck.project.fuzz.job;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.engine.syntax.Expression;
import dev.hivecheck.project.query.Queries;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a WHERE or an ON asks of one value of a row, as far as that is plain to see.
 *
 * @param place the column's name, and then the way into it
 * @param value one that will do, which may be {@code null}; none if all that is known is that the
 *     value is used
 * @param isBound whether the value is only the end of a range
 */
public record Condition(List<JsonPath.Step> place, Optional<Json> value, boolean isBound) {
  /** {@code places} finds a value in the row. */
  static Stream<Condition> of(
      Expression term, Function<Expression, Optional<List<JsonPath.Step>>> places) {
    if (term.asCall("or").isPresent()) {
      return term.terms("or").get(0).terms("and").stream().flatMap(part -> of(part, places));
    }
    Expression test =
        term.asCall(">")
            .<Expression>flatMap(found -> found.argument(0).asCall("instr"))
            .orElse(term);
    boolean isBound = test.asCall(">=", "<=", "between").isPresent();
    return test.parts().stream()
        .flatMap(
            operand ->
                places
                    .apply(untidied(operand))
                    .map(place -> Stream.of(new Condition(place, wanted(test), isBound)))
                    .orElseGet(
                        () ->
                            placesIn(operand, places)
                                .map(place -> new Condition(place, Optional.empty(), false))));
  }

  /** The constant that such a value is compared with is left as it is by these functions. */
  private static Expression untidied(Expression value) {
    return value
        .asCall("lower", "upper", "trim")
        .map(call -> untidied(call.argument(0)))
        .orElse(value);
  }

  private static Stream<List<JsonPath.Step>> placesIn(
      Expression value, Function<Expression, Optional<List<JsonPath.Step>>> places) {
    return places
        .apply(value)
        .map(Stream::of)
        .orElseGet(() -> value.parts().stream().flatMap(part -> placesIn(part, places)));
  }

  private static Optional<Json> wanted(Expression test) {
    if (test.asCall("isnull").isPresent()) {
      return Optional.of(Json.NULL);
    }
    return test.asCall("=", "<=>", "in", "like", "instr", ">=", "<=", "between").stream()
        .flatMap(call -> call.arguments().stream())
        .flatMap(argument -> Queries.uncast(argument).asText().stream())
        .findFirst()
        .map(
            text ->
                Json.scalar(
                    Json.Type.STRING,
                    test.asCall("like").isPresent() ? text.replace("%", "") : text));
  }
}
