package dev.hivecheck.core.method.sql;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.engine.Proof;
import dev.hivecheck.core.engine.Proofs;
import dev.hivecheck.core.plan.Comparison;
import dev.hivecheck.core.plan.RowSource;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.plan.Table;
import dev.hivecheck.core.spec.Source;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Precautions;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The FROM clause of the sql method's join, with the source as {@code s} and the target as {@code
 * t}.
 *
 * <p>Each row gets {@code matching}, the canonical text of its key, and {@code place}, its number
 * among the rows with that text. Joining on both pairs rows one to one, however many share a key. A
 * source row whose key cannot be read for sure has no text, and joins nothing.
 */
final class JoinSides {
  private final List<SourceCheck> checks;
  private final Proofs proofs;
  private final Table table;
  private final RowSource sourceRows;
  private final Layers source;
  private final Layers target;

  /**
   * The names in {@code source} of each JSON expression; with {@code each}, of one element's
   * document.
   */
  private final Map<String, String> documents = new LinkedHashMap<>();

  /** The conditions under which a source row's texts can be trusted. */
  private final List<String> readable = new ArrayList<>();

  private final List<String> sourceTexts = new ArrayList<>();
  private final List<String> targetTexts = new ArrayList<>();
  private final Set<String> carriedFromSource = new LinkedHashSet<>();
  private final Set<String> carriedFromTarget = new LinkedHashSet<>();
  private final String from;

  /**
   * The target's column {@code provable} is true; or, with {@code uniqueOnly}, only in a row whose
   * key no other has.
   */
  JoinSides(List<SourceCheck> checks, Proofs proofs, boolean uniqueOnly) {
    this.checks = checks;
    this.proofs = proofs;
    table = checks.get(0).table();
    sourceRows = checks.get(0).source();
    source = sourceRows.layers();
    target = table.target().layers();
    checks.forEach(
        check ->
            check.json().ifPresent(json -> documents.computeIfAbsent(json, this::readDocument)));
    matchOnKey();
    checks.forEach(this::matchOnValues);
    columns(SourceCheck.Side.SOURCE).forEach(this::ofSource);
    columns(SourceCheck.Side.TARGET).forEach(this::ofTarget);
    carriedFromSource.addAll(documents.values());
    from = join(uniqueOnly);
  }

  List<SourceCheck> checks() {
    return checks;
  }

  Proofs proofs() {
    return proofs;
  }

  /** Those that any check reads. */
  List<Column> columns(SourceCheck.Side side) {
    return checks.stream().flatMap(check -> check.columns(side).stream()).distinct().toList();
  }

  /** The checks' JSON expressions. */
  Set<String> documents() {
    return documents.keySet();
  }

  /** The start of a query over the join. */
  Layers layers() {
    return new Layers(
        source.dialect(), from, Precautions.ofJoin(source.precautions(), target.precautions()));
  }

  /** Names one of the {@link #columns} in such a query. */
  String column(SourceCheck.Side side, Column column, Layers joined) {
    return joined.read(
        side == SourceCheck.Side.SOURCE ? "s." + ofSource(column) : "t." + ofTarget(column));
  }

  /** Names one of the {@link #documents} in such a query. */
  String document(String json, Layers joined) {
    return joined.read("s." + documents.get(json));
  }

  /** The proof that a pair of rows is equal for one check. */
  Proof proof(SourceCheck check, Layers joined) {
    Comparison comparison = check.comparison();
    List<String> targets =
        comparison.columns().stream()
            .map(column -> column(SourceCheck.Side.TARGET, column, joined))
            .toList();
    if (!check.comparesCopies()) {
      return proofs.ofJson(
          joined, document(check.json().orElseThrow(), joined), targets, comparison, this::locate);
    }
    List<String> originals =
        check.originals().stream()
            .map(column -> column(SourceCheck.Side.SOURCE, column, joined))
            .toList();
    return proofs.ofCopies(
        joined,
        originals,
        check.originals().stream().map(Column::type).toList(),
        targets,
        comparison.types());
  }

  private String ofSource(Column column) {
    String name = source.read(sourceRows.expression(column.sql()));
    carriedFromSource.add(name);
    return name;
  }

  private String ofTarget(Column column) {
    String name = target.read(column.sql());
    carriedFromTarget.add(name);
    return name;
  }

  private Source sourceSpec() {
    return table.spec().source().orElseThrow();
  }

  /** Where a path leads in a document whose array has just the one element. */
  private JsonPath locate(JsonPath path) {
    return path.startsAtElement()
        ? sourceSpec().each().orElseThrow().resolve(JsonPath.parse("$[0]")).append(path.steps())
        : path;
  }

  private String readDocument(String json) {
    String whole = source.read("CAST(" + json + " AS STRING)");
    return sourceSpec()
        .each()
        .map(
            each ->
                trust(
                    proofs.explode(
                        source, whole, each, checks.stream().map(SourceCheck::rule).toList())))
        .orElse(whole);
  }

  private String trust(Proofs.Guarded guarded) {
    readable.add(guarded.condition());
    return guarded.value();
  }

  private void matchOnKey() {
    for (int i = 0; i < table.key().size(); i++) {
      Column column = table.key().get(i);
      Source.KeyPart part = sourceSpec().key().get(i);
      if (part.path().isEmpty()) {
        matchOnCopy(sourceRows.schema().column(part.text()), column);
      } else {
        targetTexts.add(proofs.canonical(ofTarget(column), column.type()));
        sourceTexts.add(
            trust(
                proofs.canonicalAt(
                    source,
                    documents.values().iterator().next(),
                    locate(part.path().get()),
                    column.type())));
      }
    }
  }

  /** Among rows that share a key, this brings the equal ones together. It proves nothing. */
  private void matchOnValues(SourceCheck check) {
    List<Column> columns = check.comparison().columns();
    if (check.comparesCopies()) {
      IntStream.range(0, columns.size())
          .filter(i -> columns.get(i).type() instanceof DataType.Scalar)
          .forEach(i -> matchOnCopy(check.originals().get(i), columns.get(i)));
    } else if (table.key().isEmpty()) {
      List<String> expected =
          proofs.canonicalColumns(
              source,
              requireNonNull(documents.get(check.json().orElseThrow())),
              check.comparison(),
              this::locate);
      sourceTexts.addAll(expected);
      columns
          .subList(0, expected.size())
          .forEach(column -> targetTexts.add(proofs.canonical(ofTarget(column), column.type())));
    }
  }

  private void matchOnCopy(Column original, Column copy) {
    sourceTexts.add(proofs.canonicalOriginal(ofSource(original), original.type(), copy.type()));
    targetTexts.add(proofs.canonicalCopy(ofTarget(copy), original.type(), copy.type()));
  }

  private String join(boolean uniqueOnly) {
    String known = readable.isEmpty() ? "true" : String.join(" AND ", readable);
    String sourceMatch =
        source.compute(
            "if("
                + known
                + ", "
                + Sql.frame(sourceTexts.stream().map(source::compute).toList())
                + ", NULL)");
    String targetMatch =
        target.compute(Sql.frame(targetTexts.stream().map(target::compute).toList()));
    List<String> ofTarget = new ArrayList<>(carriedFromTarget);
    ofTarget.add((uniqueOnly ? hasUniqueKey() : "true") + " AS provable");
    return "FROM "
        + Sql.nested(numbered(source, carriedFromSource, sourceMatch), "s")
        + "\nFULL OUTER JOIN "
        + Sql.nested(numbered(target, ofTarget, targetMatch), "t")
        + "\nON s.matching = t.matching AND s.place = t.place";
  }

  private String hasUniqueKey() {
    List<String> key =
        targetTexts.subList(0, table.key().size()).stream().map(target::compute).toList();
    return key.isEmpty()
        ? "false"
        : "count(*) OVER (PARTITION BY " + target.compute(Sql.frame(key)) + ") = 1";
  }

  private static String numbered(Layers side, Collection<String> carried, String match) {
    List<String> columns = new ArrayList<>(carried);
    columns.add(match + " AS matching");
    columns.add("row_number() OVER (PARTITION BY %1$s ORDER BY %1$s) AS place".formatted(match));
    return Sql.select(columns) + side.from();
  }
}
