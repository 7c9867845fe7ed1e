package dev.hivecheck.core.lineage;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.hive.Catalog;
import dev.hivecheck.core.hive.HiveFailure;
import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.server.EmbeddedHive;
import dev.hivecheck.core.setup.StepRunner;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.Sql;
import dev.hivecheck.core.sql.TableName;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Compiles every statement over empty tables in the embedded Hive, and collects LineageLogger's
 * edges.
 */
public final class Analyser {
  private static final String HOOK = "dev.hivecheck.embedded.lineage.EdgeHook";

  private final EmbeddedHive hive;
  private final Session session;
  private final Function<TableName, Schema> outside;
  private final StepRunner runner;
  private final Set<String> databases = new HashSet<>();
  private final Map<String, Optional<String>> known = new HashMap<>();
  private String database = "default";

  private Analyser(EmbeddedHive hive, Session session, Function<TableName, Schema> outside) {
    this.hive = hive;
    this.session = session;
    this.outside = outside;
    this.runner = new StepRunner(session, (level, line) -> {});
  }

  /**
   * {@code outside} describes a table that no script creates, or throws with the reason why it
   * cannot.
   */
  public static Analysis analyse(
      Scripts scripts, EmbeddedHive hive, Function<TableName, Schema> outside) {
    hive.empty();
    Set<String> unset = new TreeSet<>();
    List<Parsed> order = RunOrder.of(scripts.parse(hive, unset::add).values());
    try (Session session = hive.connect(true).workingOn("lineage")) {
      session.command("SET hive.exec.pre.hooks=" + HOOK);
      // Hive computes a view's lineage only if its own logger is among the hooks.
      session.command(
          "SET hive.exec.post.hooks=org.apache.hadoop.hive.ql.hooks.LineageLogger," + HOOK);
      Analyser analyser = new Analyser(hive, session, outside);
      List<Analysis.Analysed> analysed =
          order.stream()
              .map(statement -> new Analysis.Analysed(statement, analyser.analyse(statement)))
              .filter(
                  each ->
                      each.lineage().problem().isPresent()
                          || !each.lineage().inputs().isEmpty()
                          || !each.lineage().outputs().isEmpty())
              .toList();
      List<Lineage.Statement> inFileOrder =
          analysed.stream()
              .map(Analysis.Analysed::lineage)
              .sorted(
                  Comparator.comparing((Lineage.Statement each) -> each.at().file())
                      .thenComparingInt(each -> each.at().line()))
              .toList();
      return new Analysis(
          new Lineage(scripts.fingerprint(), inFileOrder), analysed, analyser.schemas(), unset);
    }
  }

  private Lineage.Statement analyse(Parsed statement) {
    List<Lineage.Edge> edges = List.of();
    Optional<String> problem = statement.problem();
    try {
      if (statement.type() != Parsed.Type.OTHER && statement.type() != Parsed.Type.LOAD) {
        edges = run(statement);
      }
    } catch (HivecheckException e) {
      if (!session.isOpen()) {
        throw e;
      }
      problem =
          Optional.of(
              e.getMessage()
                  .replaceFirst("^" + Pattern.quote(statement.step().at().file()) + ":\\d+: ", ""));
    }
    return new Lineage.Statement(
        statement.step().at(),
        statement.script(),
        statement.inputs(),
        statement.outputs(),
        statement.isTemporary(),
        edges,
        problem);
  }

  private List<Lineage.Edge> run(Parsed statement) {
    if (!statement.database().equals(database)) {
      createDatabase(statement.database());
      session.command("USE " + Sql.name(statement.database()));
      database = statement.database();
    }
    statement.needs().forEach(table -> require(table, statement.type() == Parsed.Type.CHANGE));
    if (statement.creates()) {
      makeRoomFor(statement.outputs().get(0));
    }
    hive.ask("edges");
    runner.accept(statement.lasting());
    List<Lineage.Edge> edges =
        JsonReader.readValid(hive.ask("edges")).map(edge -> edge(edge, statement)).stream()
            .filter(edge -> !edge.targets().isEmpty())
            .toList();
    boolean copiesRows =
        (statement.type() == Parsed.Type.CREATE_AS || statement.type() == Parsed.Type.QUERY)
            && !statement.inputs().isEmpty()
            && !statement.outputs().isEmpty();
    if (copiesRows && edges.isEmpty()) {
      throw new HivecheckException("it compiles, but Hive's LineageLogger gives it no edges");
    }
    return edges;
  }

  /** MERGE also writes a table of Hive's own, to count matches in. */
  private static Lineage.Edge edge(Json edge, Parsed statement) {
    Function<Json, Lineage.Vertex> vertex =
        each ->
            new Lineage.Vertex(
                each.member("type").text().equals("COLUMN"), each.member("label").text());
    return new Lineage.Edge(
        edge.member("sources").map(vertex).stream()
            .filter(source -> !source.table().equals("_dummy_database._dummy_table"))
            .toList(),
        edge.member("targets").map(vertex).stream()
            .filter(
                target ->
                    statement.outputs().isEmpty() || statement.outputs().contains(target.table()))
            .toList(),
        edge.member("type").text().equals("PREDICATE"),
        Optional.ofNullable(edge.member("expr").textOrNull()));
  }

  private void createDatabase(String name) {
    if (databases.add(name)) {
      session.command("CREATE DATABASE IF NOT EXISTS " + Sql.name(name));
    }
  }

  /**
   * DROP statements are never run, since other scripts may need the table; so a second CREATE needs
   * this.
   */
  private void makeRoomFor(String table) {
    TableName name = TableName.parse(table);
    name.database().ifPresent(this::createDatabase);
    if (known.put(table, Optional.empty()) != null) {
      session.command("DROP VIEW IF EXISTS " + name.sql());
      session.command("DROP TABLE IF EXISTS " + name.sql());
    }
  }

  private void require(String table, boolean transactional) {
    known
        .computeIfAbsent(table, unknown -> borrow(TableName.parse(table), transactional))
        .ifPresent(
            reason -> {
              throw new HivecheckException("no script creates " + table + ", and " + reason);
            });
  }

  /** Makes an empty copy of a table from outside. Returns why not, if it cannot. */
  private Optional<String> borrow(TableName table, boolean transactional) {
    try {
      Map<Boolean, String> columns =
          outside.apply(table).columns().stream()
              .collect(
                  Collectors.partitioningBy(
                      Column::partition,
                      Collectors.mapping(
                          column -> column.sql() + " " + column.type().sql(), joining(", "))));
      String partitions = columns.getOrDefault(true, "");
      table.database().ifPresent(this::createDatabase);
      session.command(
          "CREATE TABLE %s (%s)%s STORED AS ORC TBLPROPERTIES ('transactional'='%s')"
              .formatted(
                  table.sql(),
                  columns.get(false),
                  partitions.isEmpty() ? "" : " PARTITIONED BY (" + partitions + ")",
                  transactional));
      return Optional.empty();
    } catch (HivecheckException e) {
      return Optional.of(e.getMessage());
    }
  }

  private Map<String, Schema> schemas() {
    Map<String, Schema> schemas = new TreeMap<>();
    for (String table : known.keySet()) {
      try {
        schemas.put(table, new Catalog(session).describe(TableName.parse(table)));
      } catch (HiveFailure neverMade) {
        HiveFailure.rethrowIfDisconnected(neverMade);
      }
    }
    return schemas;
  }
}
