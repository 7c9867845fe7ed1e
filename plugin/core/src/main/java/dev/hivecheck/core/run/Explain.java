package dev.hivecheck.core.run;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Secrets;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.engine.Catalog;
import dev.hivecheck.core.method.GroupQueries;
import dev.hivecheck.core.plan.QueryGroup;
import dev.hivecheck.core.plan.Table;
import dev.hivecheck.core.spec.Relation;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The {@code explain} goal: each query, the engine's plan for it, and the partitions that it would
 * read. No query runs.
 */
public final class Explain {
  private final GoalContext context;
  private final List<String> errors = new ArrayList<>();

  public Explain(GoalContext context) {
    this.context = context;
  }

  public void run() {
    try (Rounds rounds = new Rounds(context)) {
      rounds.forEach(
          context.selectedChecks(),
          plans -> plans.forEach(plan -> explain(plan, rounds.sessions())));
    }
    if (!errors.isEmpty()) {
      throw new HivecheckException(String.join("\n", errors));
    }
  }

  private void explain(TablePlan plan, SessionPool sessions) {
    plan.errors()
        .forEach((check, result) -> errors.add(check.id() + ": " + result.message().orElse("")));
    if (plan instanceof TablePlan.Ready ready) {
      Table table = ready.table();
      warnIfUnfiltered(table.spec().target(), table.target().schema());
      table
          .spec()
          .source()
          .ifPresent(
              source -> warnIfUnfiltered(source.relation(), table.source().orElseThrow().schema()));
      ready.groups().forEach(group -> explain(ready, group, sessions));
    }
  }

  private void explain(TablePlan.Ready plan, QueryGroup group, SessionPool sessions) {
    String ids = group.checks().stream().map(check -> check.info().id()).collect(joining(", "));
    List<String> queries = GroupQueries.of(group, plan.method()).sql();
    List<String> shown = GroupQueries.of(plan.marked().same(group), plan.method()).sql();
    for (int i = 0; i < queries.size(); i++) {
      String query = queries.get(i);
      context
          .listener()
          .info("\nQuery for " + ids + ":\n" + plan.spec().hidden().unmark(shown.get(i)) + ";");
      try {
        context
            .listener()
            .info(
                describe(
                    sessions.with(plan.spec(), ready -> ready.catalog().explain(query)),
                    plan.spec().secrets()));
      } catch (HivecheckException e) {
        errors.add(ids + ": " + e.getMessage());
      }
    }
  }

  private static String describe(Catalog.QueryPlan plan, Secrets secrets) {
    List<String> partitions = plan.partitions();
    return "\n"
        + secrets.hideIn(plan.text())
        + "\nIt would read "
        + Words.count(partitions.size(), "partition")
        + (partitions.isEmpty() ? "" : ": " + Words.list(partitions));
  }

  private void warnIfUnfiltered(Relation relation, Schema schema) {
    List<String> partitionColumns =
        schema.columns().stream().filter(Column::partition).map(Column::name).toList();
    Stream<String> inWhere =
        relation.where().stream()
            .flatMap(where -> Pattern.compile("\\W+").splitAsStream(where.lowerCase().value()));
    Stream<String> named =
        Stream.concat(
            relation.partition().stream().map(filter -> filter.column().lowerCase().value()),
            inWhere);
    if (!partitionColumns.isEmpty() && named.noneMatch(partitionColumns::contains)) {
      context
          .listener()
          .say(
              Console.Level.WARN,
              "%s: %s is partitioned by %s and has no filter on that, so every partition is read; add \"partition\""
                  .formatted(relation.at(), relation.table(), Words.list(partitionColumns)));
    }
  }
}
