package dev.hivecheck.core.hive;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.check.Precautions;
import dev.hivecheck.core.check.Row;
import dev.hivecheck.core.check.Selection;
import dev.hivecheck.core.spec.Relation;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.Sql;
import dev.hivecheck.core.sql.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds where Hive would show something other than a table, before any check reads it. */
public final class Inspector {
  private static final Pattern ASCII = Pattern.compile("\\p{ASCII}*");

  private final Session session;
  private final Catalog catalog;

  public Inspector(Session session) {
    this.session = session;
    this.catalog = new Catalog(session);
  }

  public Selection select(Relation relation, boolean allowsMasks) {
    Catalog.Description table = catalog.details(relation.table(), relation.at());
    boolean mayMeetConstraints =
        table.view()
            || table.constrained()
            || relation.where().filter(where -> Sql.mentions(where.value(), "select")).isPresent();
    boolean needsOptimiser = mayMeetConstraints && needsOptimiser(relation, table.schema());
    boolean costBased = needsOptimiser || !mayMeetConstraints;
    List<Precautions.Distortion> distortions = new ArrayList<>(booleanPartitions(table.schema()));
    distortions.addAll(garbledCharacters(relation, table, costBased));
    if (!allowsMasks) {
      distortions.addAll(new Masks(session).find(relation, table, costBased));
    }
    return Selection.of(
        relation,
        table.schema(),
        new Precautions(
            costBased, mayVectorise(relation, table), !needsOptimiser || isHive4(), distortions));
  }

  static String bareQuery(Relation relation, Schema schema, boolean costBased) {
    return "SELECT *\n" + from(relation, schema, costBased);
  }

  private static String from(Relation relation, Schema schema, boolean costBased) {
    return Selection.of(relation, schema, new Precautions(costBased, true, true, List.of())).from();
  }

  /**
   * The cost-based optimiser believes RELY constraints, and drops the very tests that would find
   * them false. So it is kept away from tables that have any, and from views and subqueries, which
   * may hide some, unless nothing else can compile the query.
   */
  private boolean needsOptimiser(Relation relation, Schema schema) {
    String query = bareQuery(relation, schema, true);
    if (catalog.plan(bareQuery(relation, schema, false)).isPresent()
        || catalog.plan(query).isEmpty()) {
      return false;
    }
    for (TableName input : catalog.inputs(query)) {
      if (catalog.details(input, relation.at()).constrained()) {
        throw new HivecheckException(
            relation.at(),
            "only Hive's cost-based optimiser can read these rows of %s, and it takes the constraints of %s on trust; check the table under the view, or simplify \"where\""
                .formatted(relation.table(), input));
      }
    }
    return true;
  }

  /**
   * In a vectorised stage, a partition's value is turned into bytes by the charset of the machine
   * that runs the task. A view may hide such values.
   */
  private boolean mayVectorise(Relation relation, Catalog.Description table) {
    boolean unlisted =
        table.schema().columns().stream()
            .anyMatch(
                column ->
                    column.partition()
                        && column.type().is(CellType.STRING)
                        && relation.listed(column.name()).isEmpty());
    try {
      return !table.view()
          && (!unlisted
              || catalog.partitions(relation.table()).stream().allMatch(ASCII.asMatchPredicate()));
    } catch (HiveFailure mayNotList) {
      HiveFailure.rethrowIfDisconnected(mayNotList);
      return false;
    }
  }

  private List<Precautions.Distortion> booleanPartitions(Schema schema) {
    return schema.columns().stream()
        .filter(
            column ->
                column.partition()
                    && column.type().is(CellType.BOOLEAN)
                    && session.version().startsWith("2."))
        .map(
            column ->
                new Precautions.Distortion(
                    Optional.of(column.name()),
                    "Hive 2.3 reads the BOOLEAN partition column %s of %s as true in every partition; leave it out of the check, or use Hive 3.1 or later"
                        .formatted(column.name(), schema.table())))
        .toList();
  }

  /**
   * Before Hive 4, ORC's row reader decodes CHAR and VARCHAR by the machine's charset, and no
   * setting helps. It does no harm to a column that is all ASCII, and leaves any other beyond
   * ASCII.
   */
  private List<Precautions.Distortion> garbledCharacters(
      Relation relation, Catalog.Description table, boolean costBased) {
    List<Column> exposed =
        table.schema().columns().stream()
            .filter(column -> !column.partition() && hasCharacters(column.type()))
            .toList();
    if (exposed.isEmpty() || !(table.orc() || table.view()) || isHive4()) {
      return List.of();
    }
    String charset = session.setting("system:file.encoding").orElse("UTF-8");
    if (charset.matches("(?i)UTF-?8")) {
      return List.of();
    }
    List<String> counts =
        exposed.stream()
            .map(column -> "sum(if(" + mayBeGarbled(column.sql(), column.type()) + ", 1L, 0L))")
            .toList();
    Row beyondAscii =
        session.one(
            "SELECT "
                + String.join(", ", counts)
                + "\n"
                + from(relation, table.schema(), costBased));
    return IntStream.range(0, exposed.size())
        .filter(i -> beyondAscii.sum(i) > 0)
        .mapToObj(exposed::get)
        .map(
            column ->
                new Precautions.Distortion(
                    Optional.of(column.name()),
                    "Hive %s reads the CHAR or VARCHAR in %s of %s by the server's charset, %s, which garbles all but ASCII; start it with -Dfile.encoding=UTF-8, or make that type STRING"
                        .formatted(session.version(), column.name(), relation.table(), charset)))
        .toList();
  }

  /** A condition. No function looks into all of an array's or a map's text, so any entry counts. */
  private static String mayBeGarbled(String value, HiveType type) {
    if (type instanceof HiveType.Struct struct) {
      return struct.fields().entrySet().stream()
          .filter(field -> hasCharacters(field.getValue()))
          .map(field -> mayBeGarbled(value + "." + Sql.name(field.getKey()), field.getValue()))
          .collect(joining(" OR "));
    }
    return type instanceof HiveType.Scalar
        ? value + " RLIKE " + Sql.literal("\\P{ASCII}")
        : "size(" + value + ") > 0";
  }

  private static boolean hasCharacters(HiveType type) {
    return type.flatten().anyMatch(part -> part.toString().matches("(var)?char\\(.*"));
  }

  private boolean isHive4() {
    return session.version().startsWith("4.");
  }
}
