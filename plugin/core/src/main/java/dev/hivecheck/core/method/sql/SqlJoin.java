package dev.hivecheck.core.method.sql;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.engine.Proof;
import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.method.Results;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import dev.hivecheck.core.sql.Output;
import dev.hivecheck.core.sql.Query;
import dev.hivecheck.core.sql.Select;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The query that joins a source and its target by the sql method.
 *
 * <p>The server pairs rows by their keys. A pair that is proved equal for every check is only
 * counted. Any other pair, and any row with no partner, is a suspect: its values come to the
 * client, where a {@link SuspectMatcher} pairs the suspects anew.
 */
final class SqlJoin {
  private final List<SourceCheck> checks;
  private final long maxSuspects;
  private final SuspectMatcher.Outputs outputs;
  private final Query query;

  SqlJoin(JoinSides sides, long maxSuspects) {
    this.checks = sides.checks();
    this.maxSuspects = maxSuspects;
    Layers layers = sides.layers();
    Select select = new Select(layers);
    List<Proof> proofs = checks.stream().map(check -> sides.proof(check, layers)).toList();
    String hasSource = layers.read("s.place IS NOT NULL");
    String hasTarget = layers.read("t.place IS NOT NULL");
    String equal =
        layers.compute(
            Stream.concat(
                    Stream.of(hasSource, hasTarget, layers.read("t.provable")),
                    proofs.stream().map(Proof::proved))
                .collect(joining(" AND ")));
    List<ProvedRows> proved =
        proofs.stream()
            .map(proof -> ProvedRows.addTo(select, proof, equal, layers.read("t.matching")))
            .toList();
    SentRow source =
        SentRow.addTo(select, sides, SourceCheck.Side.SOURCE, hasSource + " AND NOT " + equal);
    SentRow target =
        SentRow.addTo(select, sides, SourceCheck.Side.TARGET, hasTarget + " AND NOT " + equal);
    Map<String, Output<byte[]>> documents = new HashMap<>();
    for (String json : sides.documents()) {
      documents.put(
          json,
          select.streamBy(
              "json",
              Output.BYTES,
              "if(" + equal + ", NULL, CAST(" + sides.document(json, layers) + " AS BINARY))"));
    }
    select.allowGroups(maxSuspects);
    this.outputs = new SuspectMatcher.Outputs(proved, source, target, documents);
    this.query = select.build();
  }

  String sql() {
    return query.sql();
  }

  SuspectMatcher.Matched run(Queries server) {
    try (SuspectMatcher matcher = new SuspectMatcher(checks, outputs, maxSuspects)) {
      return matcher.finish(Results.read(query, server, List.of(matcher)));
    }
  }

  /**
   * A query for a person: both sides of each pair that was {@code found} to differ, and each row
   * with no partner.
   */
  static String listSuspects(SourceCheck check, JoinSides sides, Tally found) {
    Layers layers = sides.layers();
    Function<Column, String> ofTarget =
        column -> sides.column(SourceCheck.Side.TARGET, column, layers);
    Map<String, String> shown = new LinkedHashMap<>();
    check
        .columns(SourceCheck.Side.SOURCE)
        .forEach(
            column ->
                shown.put(
                    "source_" + column.name(),
                    sides.column(SourceCheck.Side.SOURCE, column, layers)));
    check.json().ifPresent(json -> shown.put("source_json", sides.document(json, layers)));
    check
        .columns(SourceCheck.Side.TARGET)
        .forEach(column -> shown.put("target_" + column.name(), ofTarget.apply(column)));
    String paired = layers.read("s.place IS NOT NULL AND t.place IS NOT NULL");
    String known =
        KeyFilter.of(check.table(), ofTarget, found)
            .map(keys -> "\nAND (" + layers.read("t.place IS NULL") + " OR " + keys + ")")
            .orElse("");
    String proved =
        sides.checks().stream()
            .map(each -> sides.proof(each, layers).proved())
            .collect(joining(" AND "));
    return layers.show(shown, "NOT (" + paired + " AND " + proved + ")" + known);
  }
}
