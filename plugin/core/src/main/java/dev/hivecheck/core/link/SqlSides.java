package dev.hivecheck.core.link;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.check.Origin;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.proof.ColumnsProof;
import dev.hivecheck.core.proof.CopyProof;
import dev.hivecheck.core.proof.CoverageProof;
import dev.hivecheck.core.proof.JsonSql;
import dev.hivecheck.core.proof.Spelling;
import dev.hivecheck.core.proof.SqlDigest;
import dev.hivecheck.core.scan.Layers;
import dev.hivecheck.core.spec.Source;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The two sides of the sql method's join. Each row gets a match, the text of its key, and its
 * number among the rows with that match; so the join pairs rows one to one, however many share a
 * key. A row whose match cannot be told has none, and joins nothing.
 */
final class SqlSides {
  private final List<LinkProbe> probes;
  private final boolean uniqueOnly;
  private final Table table;
  private final Origin origin;
  private final Layers source;
  private final Layers target;

  /**
   * The names in {@code source} of each JSON expression; with {@code each}, of one element's
   * document.
   */
  private final Map<String, String> documents = new LinkedHashMap<>();

  private final List<String> readable = new ArrayList<>();
  private final List<String> sourceTexts = new ArrayList<>();
  private final List<String> targetTexts = new ArrayList<>();
  private final Set<String> carriedFromSource = new LinkedHashSet<>();
  private final Set<String> carriedFromTarget = new LinkedHashSet<>();

  SqlSides(List<LinkProbe> probes, boolean uniqueOnly) {
    this.uniqueOnly = uniqueOnly;
    this.probes = probes;
    table = probes.get(0).table();
    origin = probes.get(0).origin();
    source = origin.selection().layers(table.method());
    target = table.target().layers(table.method());
    probes.forEach(
        probe -> probe.json().ifPresent(json -> documents.computeIfAbsent(json, this::document)));
    matchOnKey();
    probes.forEach(this::matchOnValues);
    // All that the join will carry must be named before its text is made.
    probes.forEach(probe -> probe.sourceColumns().forEach(this::ofSource));
    probes.forEach(probe -> probe.targetColumns().forEach(this::ofTarget));
    carriedFromSource.addAll(documents.values());
  }

  /** The names that the join's {@code s} and {@code t} have for things. */
  String ofSource(Column column) {
    String name = source.read(origin.selection().value(column.sql()));
    carriedFromSource.add(name);
    return name;
  }

  String ofTarget(Column column) {
    String name = target.read(column.sql());
    carriedFromTarget.add(name);
    return name;
  }

  Map<String, String> documents() {
    return documents;
  }

  /** Where a path leads in a document whose array has just the one element. */
  JsonPath locate(JsonPath path) {
    return path.startsAtElement()
        ? origin.source().each().orElseThrow().resolve(JsonPath.parse("$[0]")).append(path.steps())
        : path;
  }

  private String document(String json) {
    String whole = source.read("CAST(" + json + " AS STRING)");
    return origin.source().each().map(each -> perElement(whole, each)).orElse(whole);
  }

  /**
   * Gives each element a row, and the document with that element alone in its array. A document
   * that cannot be split for sure stays whole, and is a suspect.
   */
  private String perElement(String whole, JsonPath each) {
    String ordinary = JsonSql.ordinary(source, whole);
    String array = JsonSql.valueAt(source, ordinary, each);
    String around =
        source.compute(
            "if(%1$s LIKE '[%%', split(replace(%2$s, %1$s, '\\002'), '\\002'), NULL)"
                .formatted(array, ordinary));
    boolean splittable =
        probes.stream()
            .flatMap(probe -> pathsOf(probe).stream())
            .noneMatch(path -> path.startsWith(each) || each.startsWith(path));
    List<String> losesNothing =
        probes.stream()
            .flatMap(
                probe ->
                    new CoverageProof(
                            probe.rule().pair(), path -> JsonSql.valueAt(source, ordinary, path))
                        .ofRowless(each))
            .toList();
    String rowless =
        losesNothing.isEmpty()
            ? "NULL"
            : "if(" + Sql.balanced(losesNothing, " AND ") + ", NULL, '')";
    String elements =
        "CASE WHEN NOT (%s) THEN '' WHEN coalesce(%s RLIKE '\\\\A(null|\\\\[\\\\s*+])\\\\z', true) THEN %s WHEN %s AND size(%s) = 2 THEN %s ELSE '' END"
            .formatted(
                JsonSql.isPlain(ordinary),
                array,
                rowless,
                splittable,
                around,
                JsonSql.elements(array));
    String element = source.spread(source.compute("split(" + elements + ", '\\001')"));
    readable.add(element + " <> ''");
    return source.compute(
        "if(%1$s = '', %2$s, concat(%3$s[0], '[', %1$s, ']', %3$s[1]))"
            .formatted(element, whole, around));
  }

  private List<JsonPath> pathsOf(LinkProbe probe) {
    return Stream.concat(
            probe.comparison().paths().stream(),
            origin.source().key().stream().flatMap(part -> part.path().stream()))
        .toList();
  }

  private void matchOnKey() {
    for (int i = 0; i < table.key().size(); i++) {
      Column column = table.key().get(i);
      Source.KeyPart part = origin.source().key().get(i);
      if (part.path().isEmpty()) {
        matchOnCopy(origin.schema().column(part.text()), column);
      } else {
        targetTexts.add(Spelling.ofValue(ofTarget(column), column.type()));
        String document = JsonSql.ordinary(source, documents.values().iterator().next());
        String value = JsonSql.valueAt(source, document, locate(part.path().get()));
        readable.add(JsonSql.isPlain(document) + " AND " + JsonSql.isKnown(value));
        sourceTexts.add(Spelling.ofText(source.compute(JsonSql.textOf(value)), column.type()));
      }
    }
  }

  /** Among rows that share a key, this brings the equal ones together. It proves nothing. */
  private void matchOnValues(LinkProbe probe) {
    List<Column> columns = probe.comparison().columns();
    List<String> expected = List.of();
    if (table.key().isEmpty()
        && !probe.rule().isCopied()
        && ColumnsProof.serves(probe.comparison())) {
      expected =
          new ColumnsProof(
                  source,
                  requireNonNull(documents.get(probe.json().orElseThrow())),
                  probe.comparison(),
                  this::locate)
              .expected();
    }
    for (int i = 0; i < columns.size(); i++) {
      HiveType type = columns.get(i).type();
      if (!expected.isEmpty()) {
        sourceTexts.add(expected.get(i));
        targetTexts.add(Spelling.ofValue(ofTarget(columns.get(i)), type));
      } else if (probe.rule().isCopied() && type instanceof HiveType.Scalar) {
        matchOnCopy(probe.originals().get(i), columns.get(i));
      }
    }
  }

  private void matchOnCopy(Column original, Column copy) {
    sourceTexts.add(CopyProof.spelling(ofSource(original), original.type(), copy.type()));
    targetTexts.add(CopyProof.spellingOfCopy(ofTarget(copy), original.type(), copy.type()));
  }

  /**
   * The text from FROM on of the join. Each side has its names, and {@code matching} and {@code
   * place}. The target also has {@code provable}.
   */
  String from() {
    String known = readable.isEmpty() ? "true" : String.join(" AND ", readable);
    String sourceMatch =
        source.compute(
            "if("
                + known
                + ", "
                + SqlDigest.frame(sourceTexts.stream().map(source::compute).toList())
                + ", NULL)");
    String targetMatch =
        target.compute(SqlDigest.frame(targetTexts.stream().map(target::compute).toList()));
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
        : "count(*) OVER (PARTITION BY " + target.compute(SqlDigest.frame(key)) + ") = 1";
  }

  private static String numbered(Layers side, Collection<String> carried, String match) {
    List<String> columns = new ArrayList<>(carried);
    columns.add(match + " AS matching");
    columns.add("row_number() OVER (PARTITION BY %1$s ORDER BY %1$s) AS place".formatted(match));
    return Layers.select(columns) + side.from();
  }
}
