package dev.hivecheck.core.lineage;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.server.EmbeddedHive;
import dev.hivecheck.core.setup.Step;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A step of a script, as Hive's parser sees it.
 *
 * @param database the current one after the step
 * @param tupleKeys for each selected value, the key that json_tuple takes it from
 * @param exploded the paths of the JSON arrays that it explodes
 */
public record Parsed(
    Step step,
    String script,
    Type type,
    String database,
    List<String> inputs,
    List<String> outputs,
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

  private static final Pattern TEMPORARY =
      Pattern.compile("(?i)\\A(CREATE\\s+)TEMPORARY\\s+(?=(EXTERNAL\\s+)?TABLE)");

  static Parsed of(Step step, String script, String database, EmbeddedHive hive) {
    if (step instanceof Step.Run run && !run.sql().matches("(?is)(dfs|add)\\s.*")) {
      Json tree = JsonReader.readValid(hive.ask("parse", database, run.sql()));
      if (tree.member("error").is(Json.Type.NULL)) {
        return new Parsed(
            step,
            script,
            Type.valueOf(tree.member("kind").text()),
            tree.member("database").text(),
            tree.member("inputs").map(Json::text),
            tree.member("outputs").map(Json::text),
            tree.member("tupleKeys").map(key -> Optional.ofNullable(key.textOrNull())),
            tree.member("exploded").map(Json::text),
            Optional.empty());
      }
      return bare(
          step,
          script,
          Type.OTHER,
          database,
          Optional.of("Hive cannot parse it: " + tree.member("error").text()));
    }
    boolean defines =
        step instanceof Step.Setting
            || (step instanceof Step.Run run && run.sql().startsWith("ADD"));
    return bare(
        step,
        script,
        defines ? Type.DEFINITION : Type.OTHER,
        database,
        step instanceof Step.Mistake mistake ? Optional.of(mistake.message()) : Optional.empty());
  }

  private static Parsed bare(
      Step step, String script, Type type, String database, Optional<String> problem) {
    return new Parsed(
        step, script, type, database, List.of(), List.of(), List.of(), List.of(), problem);
  }

  public String sql() {
    return step instanceof Step.Run run ? run.sql() : "";
  }

  public boolean creates() {
    return type == Type.CREATE || type == Type.CREATE_AS;
  }

  boolean isTemporary() {
    return TEMPORARY.matcher(sql()).find();
  }

  /** LineageLogger drops the columns of temporary tables, so for it they are made lasting. */
  Step lasting() {
    return isTemporary()
        ? new Step.Run(TEMPORARY.matcher(sql()).replaceFirst("$1"), step.at())
        : step;
  }

  /** The tables that must exist before it can compile. */
  Stream<String> needs() {
    return Stream.concat(
        inputs.stream(), creates() || type == Type.LOAD ? Stream.of() : outputs.stream());
  }
}
