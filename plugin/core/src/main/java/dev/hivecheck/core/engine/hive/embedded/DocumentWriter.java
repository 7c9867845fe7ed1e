package dev.hivecheck.core.engine.hive.embedded;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.engine.sandbox.Feed;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Sql;
import dev.hivecheck.core.sql.TableName;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;

/**
 * Puts documents into a table of the OpenX SerDe as they are, as on a cluster. Written by column,
 * they would never meet its mappings, its dotted keys or its tolerance of broken lines.
 *
 * @param root the folder that is {@code /} to the embedded Hive
 */
record DocumentWriter(Session session, Path root) {
  boolean suits(TableName table) {
    return session.command("DESCRIBE FORMATTED " + table.sql()).stream()
        .anyMatch(row -> String.valueOf(row.textOrNull(1)).strip().equals(OlderHiveQl.OPENX_SERDE));
  }

  int write(TableName table, Map<Column, String> partition, Feed<String> documents) {
    String file = "tmp/" + UUID.randomUUID() + ".json";
    int count = ProjectFiles.writeLines(root.resolve(file), documents::forEach);
    String values =
        partition.entrySet().stream()
            .map(each -> each.getKey().sql() + " = " + Sql.literal(each.getValue()))
            .collect(joining(", ", " PARTITION (", ")"));
    session.command(
        "LOAD DATA INPATH '/%s' INTO TABLE %s%s"
            .formatted(file, table.sql(), partition.isEmpty() ? "" : values));
    return count;
  }
}
