package dev.hivecheck.project.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.engine.sandbox.Edge;
import dev.hivecheck.core.engine.sandbox.Vertex;
import dev.hivecheck.core.spec.Subject;
import dev.hivecheck.core.sql.TableName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphTest {
  private static final Graph GRAPH =
      new Graph(
          List.of(
              statement(
                  "one.hql",
                  "d.source",
                  "d.a",
                  edge("d.source.x > d.a.key"),
                  edge("d.source.x > d.a.value")),
              statement(
                  "two.hql",
                  "d.a",
                  "d.tmp",
                  edge("d.a.value > d.tmp.value"),
                  edge("d.a.key ? d.tmp.value")),
              statement("two.hql", "d.tmp", "d.b", edge("d.tmp.value > d.b.total")),
              statement("unreadable.hql", "d.b", "d.c"),
              statement("other.hql", "d.source", "d.tmp", edge("d.source.x > d.tmp.value")),
              statement(
                  "other.hql", "d.tmp", "d.unrelated", edge("d.tmp.value > d.unrelated.value"))));

  private static Edge edge(String text) {
    String[] parts = text.split(" ", -1);
    return new Edge(
        List.of(new Vertex(true, parts[0])),
        List.of(new Vertex(true, parts[2])),
        parts[1].equals("?"),
        Optional.empty());
  }

  private static Lineage.Statement statement(
      String script, String input, String output, Edge... edges) {
    return new Lineage.Statement(
        new Location(script, 1, 0),
        script,
        List.of(input),
        List.of(output),
        output.equals("d.tmp"),
        List.of(edges),
        Optional.empty());
  }

  @ParameterizedTest
  @CsvSource({"value, d.b.total", "key, d.b.* d.c.*", ", d.b.* d.c.*"})
  void aValueFeedsColumnsAndAKeyOrARowWholeTables(String column, String feeds) {
    Subject subject = new Subject(TableName.parse("d.a"), Stream.ofNullable(column).toList());

    assertThat(GRAPH.fedBy(subject)).containsExactly(feeds.split(" "));
  }
}
