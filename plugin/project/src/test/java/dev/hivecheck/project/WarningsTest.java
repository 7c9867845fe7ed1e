package dev.hivecheck.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.engine.sandbox.Vertex;
import dev.hivecheck.project.lineage.JsonOrigin;
import dev.hivecheck.project.lineage.Lineage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WarningsTest {
  @Test
  void uncheckedColumnsAreSummedByTable() {
    List<JsonOrigin> gaps =
        IntStream.range(0, 1224)
            .mapToObj(
                i ->
                    new JsonOrigin(
                        new Vertex(true, "dw.t" + (i < 200 ? 7 : i % 100) + ".c" + i),
                        new Location("job.sh", i + 1, 0)))
            .toList();

    assertThat(Warnings.ofGaps(gaps))
        .hasSize(31)
        .startsWith(
            "dw.t7 (job.sh:1): no spec checks 211 columns made from JSON: c0, c1, c2, c3, c4, …")
        .endsWith(
            "In all, 1,224 columns of 100 tables are made from JSON and unchecked. lineage.html"
                + " lists them.");
  }

  @Test
  void statementsWithNoLineageAreSummedByReason() {
    List<Lineage.Statement> statements =
        IntStream.range(0, 300)
            .mapToObj(
                i ->
                    new Lineage.Statement(
                        new Location("job.sh", i + 1, 0),
                        "job.sh",
                        List.of(),
                        List.of(),
                        false,
                        List.of(),
                        Optional.of(i < 100 ? "reason " + i : "no DDL")))
            .toList();

    assertThat(Warnings.ofProblems(new Lineage("", "", false, statements, Map.of())))
        .hasSize(11)
        .startsWith(
            "job.sh:101 and 199 more: no column lineage: no DDL",
            "job.sh:1: no column lineage: reason 0")
        .last()
        .asString()
        .startsWith("In all, 300 of 300 statements have no column lineage");
  }
}
