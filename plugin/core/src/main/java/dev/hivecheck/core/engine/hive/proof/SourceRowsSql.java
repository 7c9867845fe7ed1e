package dev.hivecheck.core.engine.hive.proof;

import dev.hivecheck.compare.EachStep;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.RowFilter;
import dev.hivecheck.compare.RowRule;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.engine.Document;
import dev.hivecheck.core.engine.Proofs;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes a source's rows on the server: it applies the filters, and gives each element of {@code
 * each} a row with its own {@link Document}. Where anything cannot be told for sure, a row is split
 * no further.
 */
final class SourceRowsSql {
  /** What is known of a row so far. */
  private static final int KEPT = 0;

  private static final int LEFT_OUT = 1;
  private static final int IN_DOUBT = 2;

  /**
   * In an element's place, these stand for a row that is not split, and for the row that {@code
   * outer} gives.
   */
  private static final String UNSPLIT = "''";

  private static final String NO_ELEMENT = "'\\002'";

  private final Layers layers;
  private final List<ReconcileRule> rules;
  private final RowRule shape;

  private record Row(Document document, String state) {}

  SourceRowsSql(Layers layers, List<ReconcileRule> rules) {
    this.layers = layers;
    this.rules = rules;
    this.shape = rules.get(0).rows();
  }

  Proofs.SourceRows of(String json) {
    // Each further array brings two levels: itself, and its elements.
    int depth =
        Math.min(
            JsonPatterns.MAX_DEPTH,
            JsonPatterns.USUAL_DEPTH + 2 * Math.max(0, shape.each().size() - 1));
    String ordinary = JsonSql.ordinary(layers, json, depth);
    Row row =
        new Row(
            new Document(ordinary, true, shape.each(), List.of()),
            layers.compute("if(%s, %d, %d)".formatted(JsonSql.isPlain(ordinary), KEPT, IN_DOUBT)));
    row = filter(row, shape.documentFilters(), "true");
    for (EachStep step : shape.each()) {
      row = explode(row, step);
    }
    row = filter(row, shape.rowFilters(), "true");
    String text =
        layers.compute(
            "if(%s = %s, %s, %s)"
                .formatted(ordinary, JsonSql.UNREADABLE, json, row.document().text()));
    return new Proofs.SourceRows(
        new Document(text, true, shape.each(), row.document().positions()),
        row.state() + " = " + KEPT,
        row.state() + " = " + LEFT_OUT);
  }

  /** Filters the rows that are kept so far, and for which {@code applies} holds. */
  private Row filter(Row row, List<RowFilter> filters, String applies) {
    if (filters.isEmpty()) {
      return row;
    }
    DocumentSql json = new DocumentSql(layers, row.document());
    List<String> known = new ArrayList<>();
    List<String> passes = new ArrayList<>();
    for (RowFilter filter : filters) {
      List<String> cases =
          filter.cases().stream()
              .map(
                  terms ->
                      Sql.balanced(
                          terms.stream().map(term -> holds(json, term, known)).toList(), " AND "))
              .toList();
      passes.add((filter.drops() ? "NOT " : "") + Sql.balanced(cases, " OR "));
    }
    return new Row(
        row.document(),
        layers.compute(
            "CASE WHEN %1$s <> %2$d OR NOT (%3$s) THEN %1$s WHEN NOT %4$s THEN %5$d WHEN %6$s THEN %2$d ELSE %7$d END"
                .formatted(
                    row.state(),
                    KEPT,
                    applies,
                    Sql.balanced(known, " AND "),
                    IN_DOUBT,
                    String.join(" AND ", passes),
                    LEFT_OUT)));
  }

  /** Adds to {@code known} the conditions under which the answer is right. */
  private String holds(DocumentSql json, RowFilter.Term term, List<String> known) {
    String written = json.valueAt(term.path());
    String text = layers.compute(JsonSql.textOf(written));
    known.add(
        JsonSql.isKnown(written) + " AND " + ValueListSql.isDecided(written, text, term.values()));
    return ValueListSql.matches(text, term.values());
  }

  private Row explode(Row row, EachStep step) {
    Document document = row.document();
    DocumentSql json = new DocumentSql(layers, document);
    String array = json.valueAt(step.path());
    String beforeAndAfter = around(array, document.locate(step.path()), document.text());
    String elements =
        layers.compute(
            "split(CASE WHEN %s <> %d THEN %s WHEN %s THEN %s WHEN %s AND size(%s) = 2 THEN %s ELSE %3$s END, '\\001')"
                .formatted(
                    row.state(),
                    KEPT,
                    UNSPLIT,
                    JsonSql.hasNoElement(array),
                    step.isOuter() ? NO_ELEMENT : ifRowless(json, step),
                    isSplittable(document, step),
                    beforeAndAfter,
                    JsonSql.elements(array)));
    String count = layers.compute("size(" + elements + ")");
    Layers.Item element = layers.explodeWithIndex(elements);
    String isElement =
        layers.compute(element.value() + " NOT IN (" + UNSPLIT + ", " + NO_ELEMENT + ")");
    List<Document.Position> positions = new ArrayList<>(document.positions());
    positions.add(
        new Document.Position(
            layers.compute("if(%s, %s, NULL)".formatted(isElement, element.index())),
            layers.compute("if(%s, %s, 0)".formatted(isElement, count))));
    String cut =
        layers.compute(
            "if(%1$s, concat(%2$s[0], '[', %3$s, ']', %2$s[1]), %4$s)"
                .formatted(isElement, beforeAndAfter, element.value(), document.text()));
    String state =
        layers.compute(
            "if(%1$s = %2$d AND %3$s = %4$s, %5$d, %1$s)"
                .formatted(row.state(), KEPT, element.value(), UNSPLIT, IN_DOUBT));
    return filter(
        new Row(new Document(cut, true, shape.each(), positions), state),
        step.filters(),
        isElement);
  }

  /**
   * Names a document's text before an array and after it; or more parts than two, if its place
   * cannot be told.
   */
  private String around(String array, JsonPath path, String document) {
    String parts =
        layers.compute(
            "if(%1$s LIKE '[%%', split(replace(%2$s, %1$s, '\\002'), '\\002'), NULL)"
                .formatted(array, document));
    if (!path.isFixed()) {
      return parts;
    }
    // The same text may be there twice, as in a change's "before" and "after". A mark ties each
    // search to one end.
    String rest =
        Sql.call(
            "regexp_extract", document, JsonSql.pattern(JsonPatterns.restFrom(path.steps())), "1");
    String fromArray = layers.compute("if(size(%s) > 2, %s, NULL)".formatted(parts, rest));
    return layers.compute(
        "if(%1$s IS NULL, %2$s, array(replace(concat(%3$s, '\\002'), concat(%1$s, '\\002'), ''), replace(concat('\\002', %1$s), concat('\\002', %4$s), '')))"
            .formatted(fromArray, parts, document, array));
  }

  /** With no element there is no row, unless {@code complete} may have something to say of it. */
  private String ifRowless(DocumentSql json, EachStep step) {
    List<String> losesNothing =
        rules.stream()
            .flatMap(
                rule ->
                    rule.expected() instanceof Expected.JsonColumns columns
                        ? new CoverageProof(columns, json).ofRowless(step)
                        : Stream.empty())
            .toList();
    return losesNothing.isEmpty()
        ? JsonSql.constant(null)
        : "if(" + Sql.balanced(losesNothing, " AND ") + ", NULL, " + UNSPLIT + ")";
  }

  /** Another path into the array, or to something around it, would see the other elements go. */
  private boolean isSplittable(Document document, EachStep step) {
    List<JsonPath.Step> array = document.locate(step.path()).steps();
    return rules.stream()
        .allMatch(
            rule -> {
              List<JsonPath> others = new ArrayList<>(rule.paths());
              shape.each().stream()
                  .filter(other -> other.equals(step) || startsAt(document, step.path(), other))
                  .forEach(own -> others.remove(own.path()));
              return others.stream()
                  .filter(path -> !path.isIndex() && !startsAt(document, path, step))
                  .noneMatch(path -> mayOverlap(document.locate(path).steps(), array));
            });
  }

  /** Whether a path starts at a step's element, or at one inside that. */
  private static boolean startsAt(Document document, JsonPath path, EachStep step) {
    return path.startsAtElement()
        && (document.step(path.signs()).equals(step)
            || startsAt(document, document.step(path.signs()).path(), step));
  }

  /** An element's own index may be any. */
  private static boolean mayOverlap(List<JsonPath.Step> left, List<JsonPath.Step> right) {
    return IntStream.range(0, Math.min(left.size(), right.size()))
        .allMatch(
            i ->
                left.get(i).equals(right.get(i)) || left.get(i).signs() + right.get(i).signs() > 0);
  }
}
