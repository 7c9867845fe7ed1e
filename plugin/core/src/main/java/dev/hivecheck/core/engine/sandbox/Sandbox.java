package dev.hivecheck.core.engine.sandbox;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.engine.Engine;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.TableName;
import java.util.List;
import java.util.Map;

/**
 * An engine that hivecheck has started itself, and that writes below the build's folder only.
 * Scripts and fixtures run nowhere else.
 */
public interface Sandbox extends Engine {
  /** Drops all that earlier sessions have made. */
  void empty();

  Translator translator();

  /** Throws, with the step's place, if it fails. */
  void run(Step step, Session session, Console console);

  /**
   * Returns the number of rows. Loads none unless all can be read, and throws if a value does not
   * come back from the table as it went in.
   */
  int load(FixtureRows rows, Session session);

  /** Whether a table's files are JSON documents, which its own rules make into columns. */
  boolean holdsDocuments(TableName table, Session session);

  /**
   * Adds a file of these lines to such a table, and returns their number. {@code partition} has all
   * its partition columns.
   */
  int loadDocuments(
      TableName table, Map<Column, String> partition, Feed<String> documents, Session session);

  /**
   * The exact values of some expressions, in the first rows of a query that goes on with {@code
   * from}.
   */
  List<List<Cell>> read(List<String> values, String from, int limit, Session session);

  /**
   * Opens a session that traces lineage. It makes and drops tables, so it needs a sandbox to
   * itself.
   */
  Analyser analyser();
}
