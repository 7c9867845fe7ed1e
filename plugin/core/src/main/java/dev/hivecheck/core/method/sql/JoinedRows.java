package dev.hivecheck.core.method.sql;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.RowRule;
import dev.hivecheck.core.engine.Proof;
import dev.hivecheck.core.sql.Layers;
import java.util.List;
import java.util.stream.Stream;

/**
 * What becomes of each row of the join, as conditions that are never NULL. A row for which none
 * holds is an earlier version, or repeats one that is proved.
 *
 * @param proofs one for each check
 * @param proved it is a pair that is equal for every check
 * @param sendsSource its source's side is a suspect
 * @param leftOut a filter leaves it out
 */
record JoinedRows(
    List<Proof> proofs, String proved, String sendsSource, String sendsTarget, String leftOut) {
  static JoinedRows of(JoinSides sides, Layers layers) {
    RowRule shape = sides.shape();
    List<Proof> proofs = sides.checks().stream().map(check -> sides.proof(check, layers)).toList();
    String leftOut = shape.hasFilter() ? layers.read("coalesce(s.left_out, false)") : "false";
    String hasSource = layers.read("s.place IS NOT NULL");
    String hasTarget = layers.read("t.place IS NOT NULL");
    String provable =
        layers.read(shape.latest().isEmpty() ? "t.provable" : "t.provable AND s.provable");
    String equal =
        layers.compute(
            Stream.concat(
                    Stream.of(hasSource, hasTarget, provable), proofs.stream().map(Proof::proved))
                .collect(joining(" AND ")));
    String isUnproved =
        hasSource
            + (shape.hasFilter() ? " AND NOT " + leftOut : "")
            + (shape.latest().isEmpty()
                ? ""
                : " AND NOT " + layers.read("coalesce(s.superseded, false)"))
            + " AND NOT ";
    if (!shape.deduplicates()) {
      return new JoinedRows(
          proofs, equal, isUnproved + equal, hasTarget + " AND NOT " + equal, leftOut);
    }

    // Several source rows have met one target row, which counts once: with an equal one, if there
    // is any.
    String ofTarget =
        "PARTITION BY "
            + layers.read(
                "concat(coalesce(t.matching, s.matching, ''), ' ', coalesce(t.place, 0))");
    String rank = layers.untraceable("if(" + equal + ", 0, 1)");
    String isFirst =
        layers.compute("row_number() OVER (%s ORDER BY %s) = 1".formatted(ofTarget, rank));
    String isSettled =
        shape.isDistinct()
            ? equal
            : layers.compute("min(%2$s) OVER (%1$s ORDER BY %2$s) = 0".formatted(ofTarget, rank));
    return new JoinedRows(
        proofs,
        equal + " AND " + isFirst,
        isUnproved + isSettled,
        hasTarget + " AND " + isFirst + " AND NOT " + equal,
        leftOut);
  }
}
