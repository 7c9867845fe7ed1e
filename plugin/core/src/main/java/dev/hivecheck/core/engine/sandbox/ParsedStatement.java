package dev.hivecheck.core.engine.sandbox;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A step of a script, as an engine's parser sees it.
 *
 * @param database the current one after the step
 * @param temporary whether it creates a table that lasts only as long as its session
 * @param tupleKeys for each selected value, the key that json_tuple takes it from
 * @param exploded the paths of the JSON arrays that it explodes
 */
public record ParsedStatement(
    Step step,
    String script,
    Type type,
    String database,
    List<String> inputs,
    List<String> outputs,
    boolean temporary,
    List<Optional<String>> tupleKeys,
    List<String> exploded,
    Optional<String> problem) {
  /**
   * {@code CHANGE} is MERGE, UPDATE or DELETE. A {@code DEFINITION} writes no table, but later
   * statements may need it.
   */
  public enum Type {
    CREATE,
    CREATE_AS,
    QUERY,
    CHANGE,
    LOAD,
    DEFINITION,
    OTHER
  }

  /** A step that reads and writes no table. */
  public static ParsedStatement bare(
      Step step, String script, Type type, String database, Optional<String> problem) {
    return new ParsedStatement(
        step, script, type, database, List.of(), List.of(), false, List.of(), List.of(), problem);
  }

  public String sql() {
    return step instanceof Step.Run run ? run.sql() : "";
  }

  public boolean creates() {
    return type == Type.CREATE || type == Type.CREATE_AS;
  }

  /** The tables that must exist before it can compile. */
  public Stream<String> needs() {
    return Stream.concat(
        inputs.stream(), creates() || type == Type.LOAD ? Stream.of() : outputs.stream());
  }
}
