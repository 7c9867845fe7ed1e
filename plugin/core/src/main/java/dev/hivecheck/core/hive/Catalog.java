package dev.hivecheck.core.hive;

import static java.util.Objects.requireNonNullElse;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.check.Row;
import dev.hivecheck.core.spec.Relation;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.sql.Sql;
import dev.hivecheck.core.sql.TableName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Asks Hive about tables. */
public record Catalog(Session session) {
  public Schema describe(Relation relation) {
    return describe(relation.table(), relation.at());
  }

  /** {@code at} is where the user named the table. */
  public Schema describe(TableName table, Location at) {
    try {
      return describe(table);
    } catch (HiveFailure failure) {
      HiveFailure.rethrowIfDisconnected(failure);
      boolean missing =
          failure.getMessage().matches(".*(Table not found|Database does not exist).*");
      throw new HivecheckException(
          at, missing ? "there is no table " + table + suggestion(table) : failure.getMessage());
    }
  }

  /** DESCRIBE lists every column, and then the partition columns again under a heading. */
  public Schema describe(TableName table) {
    Map<String, Column> columns = new LinkedHashMap<>();
    boolean partition = false;
    for (Row row : session.command("DESCRIBE " + table.sql())) {
      String name = requireNonNullElse(row.textOrNull(0), "").strip().toLowerCase(Locale.ROOT);
      String type = requireNonNullElse(row.textOrNull(1), "").strip();
      if (name.startsWith("# ") && type.isEmpty()) {
        partition = name.equals("# partition information");
      } else if (!type.isEmpty()
          && (partition ? columns.containsKey(name) : !columns.containsKey(name))
          && !name.equals("# col_name")) {
        columns.put(name, new Column(name, HiveType.parse(type), partition));
      }
    }
    if (columns.isEmpty()) {
      throw new HivecheckException("Hive lists no column for " + table);
    }
    return new Schema(table, List.copyOf(columns.values()));
  }

  public List<String> tables(Optional<String> database) {
    return names("SHOW TABLES" + database.map(name -> " IN " + Sql.name(name)).orElse(""));
  }

  private List<String> names(String show) {
    return session.command(show).stream().map(row -> row.text(0)).toList();
  }

  private String suggestion(TableName table) {
    try {
      List<String> databases = names("SHOW DATABASES");
      Optional<String> unknown = table.database().filter(name -> !databases.contains(name));
      return unknown
          .map(name -> ", nor a database " + name + Words.didYouMean(name, databases))
          .orElseGet(() -> Words.didYouMean(table.table(), tables(table.database())));
    } catch (HiveFailure mayNotList) {
      return "";
    }
  }
}
