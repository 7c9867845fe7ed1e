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
 * @param value one that will do, which may be {@code null}; none if any other than that may
 * @param isBound whether the value is only the end of a range
 */
public record Condition(List<JsonPath.Step> place, Optional<Json> value, boolean isBound) {
  /** {@code places} finds a value in the row. */
  static Stream<Condition> of(
      Expression term, Function<Expression, Optional<List<JsonPath.Step>>> places) {
    if (term.asCall("or").isPresent()) {
      return term.terms("or").get(0).terms("and").stream().flatMap(part -> of(part, places));
    }
    Optional<Json> wanted = wanted(term);
    boolean isBound = term.asCall(">=", "<=", "between").isPresent();
    return term.parts().stream()
        .flatMap(
            part ->
                places
                    .apply(part)
                    .map(place -> Stream.of(new Condition(place, wanted, isBound)))
                    .orElseGet(() -> of(new Expression.Other("", part.parts()), places)));
  }

  private static Optional<Json> wanted(Expression term) {
    if (term.asCall("isnull").isPresent()) {
      return Optional.of(Json.NULL);
    }
    return term.asCall("=", "<=>", "in", "like", ">=", "<=", "between").stream()
        .flatMap(call -> call.arguments().stream())
        .flatMap(argument -> Queries.uncast(argument).asText().stream())
        .findFirst()
        .map(
            text ->
                Json.scalar(
                    Json.Type.STRING,
                    term.asCall("like").isPresent() ? text.replace("%", "") : text));
  }
}
