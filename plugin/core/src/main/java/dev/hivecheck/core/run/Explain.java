package dev.hivecheck.core.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.Console;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Secrets;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.spec.Relation;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.suite.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The {@code explain} goal: each query, Hive's plan for it, and the partitions that it would read.
 * No query runs.
 */
public record Explain(Settings settings, Host host) {
  public void run() {
    settings.requireKnown();
    List<String> errors = new ArrayList<>();
    try (Workbench bench = new Workbench(settings, host)) {
      bench.plan(
          Suite.read(settings.suite()).only(settings.only()),
          plans -> plans.forEach(plan -> explain(plan, bench.sessions(), errors)));
    }
    if (!errors.isEmpty()) {
      throw new HivecheckException(String.join("\n", errors));
    }
  }

  private void explain(TablePlan plan, Sessions sessions, List<String> errors) {
    plan.errors()
        .forEach((check, result) -> errors.add(check.id() + ": " + result.message().orElse("")));
    plan.table()
        .ifPresent(
            table -> {
              warnIfUnfiltered(plan.entry().table().target(), table.schema());
              table
                  .origin()
                  .ifPresent(
                      origin -> warnIfUnfiltered(origin.source().relation(), origin.schema()));
              plan.surveys().values().forEach(checks -> explain(plan, checks, sessions, errors));
            });
  }

  private void explain(
      TablePlan plan, List<Heading> checks, Sessions sessions, List<String> errors) {
    String ids = checks.stream().map(Heading::id).collect(joining(", "));
    List<String> queries = plan.queriesOf(checks);
    List<String> shown = plan.marked().queriesOf(checks);
    for (int i = 0; i < queries.size(); i++) {
      String query = queries.get(i);
      host.console()
          .info("\nQuery for " + ids + ":\n" + plan.spec().hidden().unmark(shown.get(i)) + ";");
      try {
        host.console()
            .info(
                sessions.with(
                    plan.spec(), ready -> planOf(query, ready.session(), plan.spec().secrets())));
      } catch (HivecheckException e) {
        errors.add(ids + ": " + e.getMessage());
      }
    }
  }

  private static String planOf(String query, Session session, Secrets secrets) {
    Function<String, String> lines =
        explain ->
            session.command(explain + " " + query).stream()
                .map(row -> requireNonNullElse(row.textOrNull(0), ""))
                .collect(joining("\n"));
    Json inputs = JsonReader.readValid(lines.apply("EXPLAIN DEPENDENCY"));
    List<String> partitions =
        inputs
            .member("input_partitions")
            .map(
                partition ->
                    partition
                        .member("partitionName")
                        .text()
                        .replaceFirst("@", ".")
                        .replaceFirst("@", "/"));
    return "\n"
        + secrets.hideIn(lines.apply("EXPLAIN"))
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
      host.console()
          .say(
              Console.Level.WARN,
              "%s: %s is partitioned by %s and has no filter on that, so every partition is read; add \"partition\""
                  .formatted(relation.at(), relation.table(), Words.list(partitionColumns)));
    }
  }
}
