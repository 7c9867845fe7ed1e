package dev.hivecheck.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;

/** The metastore's database. */
final class Metastore {
  private static final String URL = "jdbc:derby:metastore;create=true";
  private static final String SCHEMA = "/hive-schema-4.0.0.derby.sql";

  private Metastore() {}

  /**
   * Makes the database from Hive's own schema. Left to itself the metastore would make its tables
   * one query at a time, and none of those that transactions need.
   */
  static void prepare() throws IOException, SQLException {
    boolean restarted = new File("metastore").exists();
    try (Connection database = DriverManager.getConnection(URL);
        Statement statement = database.createStatement()) {
      database.setAutoCommit(false);
      for (String sql : restarted ? afterKill() : schema()) {
        statement.execute(sql);
      }
      database.commit();
    }
  }

  private static List<String> schema() throws IOException {
    try (InputStream script = requireNonNull(Metastore.class.getResourceAsStream(SCHEMA))) {
      String statements = new String(script.readAllBytes(), UTF_8).replaceAll("--.*", "");
      return Stream.of(statements.split(";", -1)).filter(sql -> !sql.isBlank()).toList();
    }
  }

  /** A server that was killed at a time-out left its locks and transactions behind. */
  private static List<String> afterKill() {
    return List.of(
        "DELETE FROM HIVE_LOCKS", "UPDATE TXNS SET TXN_STATE = 'a' WHERE TXN_STATE = 'o'");
  }
}
