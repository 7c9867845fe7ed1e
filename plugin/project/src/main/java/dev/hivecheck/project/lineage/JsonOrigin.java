package dev.hivecheck.project.lineage;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.engine.sandbox.Edge;
import dev.hivecheck.core.engine.sandbox.ParsedStatement;
import dev.hivecheck.core.engine.sandbox.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A column that a script makes from JSON.
 *
 * @param path where its value is in the source column, if the script says that plainly
 */
public record JsonOrigin(
    Vertex target, Vertex source, Optional<String> path, Analysis.Analysed statement) {
  private static final Pattern JSON_FUNCTION =
      Pattern.compile("(?i)\\b(\\w*json\\w*|str_to_map)\\(");
  private static final Pattern BY_PATH =
      Pattern.compile("get_json_object\\(([^(),]*+), '(\\$[^']*)'\\)");

  /**
   * All that may stand around a path's value, and leave it the same value: casts, and functions
   * that parse it.
   */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "(?i)(?:(?:CAST|UDFTo\\w+|\\w*json\\w*|\\w*map)\\( ?)*#(?:(?: AS"
              + " \\w+(?:\\([0-9,]+\\))?)?\\))*");

  public static List<JsonOrigin> findIn(Analysis analysis) {
    Set<String> parsedBySerDe =
        analysis.statements().stream()
            .filter(
                each ->
                    each.parsed().type() == ParsedStatement.Type.CREATE
                        && each.parsed().sql().matches("(?is).*(JsonSerDe|AS\\s+JSONFILE).*"))
            .flatMap(each -> each.parsed().outputs().stream())
            .collect(toSet());
    List<JsonOrigin> found = new ArrayList<>();
    for (Analysis.Analysed statement :
        analysis.statements().stream()
            .filter(each -> !each.parsed().outputs().isEmpty() && !each.lineage().temporary())
            .toList()) {
      for (Edge edge :
          statement.lineage().edges().stream()
              .filter(each -> !each.isPredicate() && !each.sources().isEmpty())
              .toList()) {
        Vertex source = edge.sources().get(0);
        boolean fromJson =
            JSON_FUNCTION.matcher(edge.expression().orElse("")).find()
                || parsedBySerDe.contains(source.table());
        for (Vertex target : edge.targets()) {
          Optional<String> path =
              tupleKey(target, statement, analysis)
                  .or(
                      () ->
                          edge.expression()
                              .flatMap(
                                  expression -> pathIn(expression, source, statement.parsed())));
          if (fromJson || path.isPresent()) {
            found.add(
                new JsonOrigin(
                    target, source, path.filter(unused -> edge.sources().size() == 1), statement));
          }
        }
      }
    }
    return found;
  }

  private static Optional<String> tupleKey(
      Vertex target, Analysis.Analysed statement, Analysis analysis) {
    int position =
        Optional.ofNullable(analysis.schemas().get(target.table()))
            .map(schema -> schema.names().indexOf(target.column()))
            .orElse(-1);
    List<Optional<String>> keys = statement.parsed().tupleKeys();
    return position < 0 || position >= keys.size()
        ? Optional.empty()
        : keys.get(position).map(key -> "$" + JsonPath.Step.ofKey(key));
  }

  /**
   * A path into anything but the source column itself goes into the element of an exploded array.
   */
  private static Optional<String> pathIn(
      String expression, Vertex source, ParsedStatement statement) {
    Matcher call = BY_PATH.matcher(expression);
    if (!call.find()) {
      return expression.matches("(?i)\\w*(json|map)\\w*\\([\\w.]+\\)")
          ? Optional.of("$")
          : Optional.empty();
    }
    String path = call.group(2);
    boolean ofColumn =
        call.group(1).equals(source.column()) || call.group(1).endsWith("." + source.column());
    if (path.contains("*")
        || !HARMLESS.matcher(call.replaceFirst("#")).matches()
        || (!ofColumn && statement.exploded().size() != 1)) {
      return Optional.empty();
    }
    return Optional.of(ofColumn ? path : "@" + path.substring(1));
  }
}
