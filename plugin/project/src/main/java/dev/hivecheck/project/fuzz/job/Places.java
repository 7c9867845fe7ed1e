package dev.hivecheck.project.fuzz.job;

import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.engine.syntax.Expression;
import dev.hivecheck.core.sql.TableName;
import java.util.List;
import java.util.Optional;

/** Finds values in the rows of one table. A place is a column's name, and then the way into it. */
record Places(Writers writers, TableName table) {
  /** Of a value that reaches the query as it is stored. */
  Optional<List<JsonPath.Step>> exact(Expression value, ResolvedQuery query) {
    return inTable(new Tracer(writers, table::equals, any -> false).exact(value, query));
  }

  /** Of what a value is made from, whatever is done to it on the way. */
  Optional<List<JsonPath.Step>> derived(Expression value, ResolvedQuery query) {
    return inTable(new Tracer(writers, table::equals, any -> true).derived(value, query));
  }

  List<Condition> conditions(List<ResolvedQuery> queries) {
    return queries.stream()
        .flatMap(
            query ->
                query.resolver().conditions().stream()
                    .flatMap(term -> Condition.of(term, value -> exact(value, query))))
        .toList();
  }

  List<List<JsonPath.Step>> mentioned(List<ResolvedQuery> queries) {
    return queries.stream()
        .flatMap(
            query -> query.resolver().mentioned().flatMap(value -> exact(value, query).stream()))
        .distinct()
        .toList();
  }

  private Optional<List<JsonPath.Step>> inTable(Optional<Origin> origin) {
    return origin.filter(found -> found.table().equals(table)).map(Origin::steps);
  }
}
