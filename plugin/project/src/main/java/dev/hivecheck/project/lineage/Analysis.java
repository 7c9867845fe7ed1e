package dev.hivecheck.project.lineage;

import dev.hivecheck.core.engine.sandbox.ParsedStatement;
import dev.hivecheck.core.sql.Schema;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that the embedded Hive learnt of the scripts.
 *
 * @param statements in an order in which they can run, each with its part of the lineage
 * @param schemas of the tables that could be made
 * @param unsetVariables those whose names stood in for their values
 */
public record Analysis(
    Lineage lineage,
    List<Analysed> statements,
    Map<String, Schema> schemas,
    Set<String> unsetVariables) {
  /** One statement, before and after. */
  public record Analysed(ParsedStatement parsed, Lineage.Statement lineage) {}
}
