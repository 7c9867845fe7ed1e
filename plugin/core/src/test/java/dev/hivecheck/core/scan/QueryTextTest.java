package dev.hivecheck.core.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.ProjectFiles;
import dev.hivecheck.core.Specs;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Precautions;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Selection;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.suite.Spec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The queries, against their text in {@code src/test/resources/queries}. */
class QueryTextTest {
  @TempDir Path folder;

  private void assertQueries(String file, Method method, String yaml) throws IOException {
    Spec.Entry entry = Specs.read(folder, yaml).specs().get(0).entries().get(0);
    Table table =
        Table.of(
            entry.table(),
            entry.checks(),
            relation ->
                Selection.of(
                    relation,
                    Specs.schema(
                        relation.table(),
                        "id bigint",
                        "j string",
                        "m map<string,string>",
                        "s struct<a:int>",
                        "dt string"),
                    Precautions.NONE),
            method);
    List<Probe> probes = entry.checks().stream().map(check -> check.plan(table)).toList();
    String actual = String.join(";\n\n", probes.get(0).surveyor().queries(table, probes)) + ";\n";
    ProjectFiles.write(Path.of("target/queries", file), actual.getBytes(UTF_8));

    assertThat(actual)
        .as("a copy is in target/queries")
        .isEqualTo(Files.readString(Path.of("src/test/resources/queries", file)));
  }

  @Test
  void twoPairsShareOneQuery() throws IOException {
    assertQueries(
        "udf-pairs.sql",
        new Method.Udf("", true),
        """
        tables:
          - table: dw.events
            partition: {dt: [a, b]}
            where: id > 0
            key: [id]
            pairs:
              - {json: j, map: m}
              - {json: j, map: s, path: $.s, ignoreKeys: [x], allow: [dropped-null]}
        """);
  }
}
