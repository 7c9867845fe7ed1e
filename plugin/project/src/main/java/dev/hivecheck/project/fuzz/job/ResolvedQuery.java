package dev.hivecheck.project.fuzz.job;

import dev.hivecheck.core.engine.syntax.Expression;
import dev.hivecheck.core.engine.syntax.FromClause;
import dev.hivecheck.core.engine.syntax.QueryExpression;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.TableName;
import dev.hivecheck.project.query.Queries;
import dev.hivecheck.project.query.Resolver;
import dev.hivecheck.project.query.Rows;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A query whose names have been looked up, and whose tables are named in full. */
record ResolvedQuery(Rows rows, Resolver resolver) {
  static ResolvedQuery of(
      QueryExpression query, String database, Function<TableName, Optional<Schema>> schemas) {
    Resolver resolver = new Resolver(schemas);
    Queries.Rewrite inFull =
        new Queries.Rewrite(
            table -> new FromClause.Table(table.name().in(database), table.alias(), table.serial()),
            value -> value);
    return new ResolvedQuery(resolver.rows(inFull.apply(query)), resolver);
  }

  /** The tables that it takes any value from. */
  Stream<TableName> tables() {
    return Stream.concat(
            rows.table().stream(),
            resolver
                .mentioned()
                .flatMap(
                    value ->
                        value instanceof Expression.Input input
                                && input.origin() instanceof FromClause.Table table
                            ? Stream.of(table)
                            : Stream.empty()))
        .map(FromClause.Table::name);
  }

  /** The values by which it numbers rows, most often to keep one of each. */
  Stream<Expression> ranked() {
    return rows.operations().stream()
        .flatMap(
            operation ->
                operation instanceof Rows.Rank rank
                    ? rank.window().partitionBy().stream()
                    : Stream.empty());
  }
}
