package dev.hivecheck.core.server;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.Protocol;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.sql.Sql;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** hivecheck's Hive functions. */
public final class Functions {
  private static final Map<String, String> CLASSES =
      new TreeMap<>(
          Map.of(
              "json_check_map", "JsonCheckMap",
              "json_map_diff", "JsonMapDiff",
              "hivecheck_version", "Version",
              "hivecheck_pack", "Pack",
              "hivecheck_candidates", "EmitCandidates",
              "hivecheck_match", "MatchCandidates",
              "hivecheck_differing", "ListDifferingRows",
              "hivecheck_compare", "Compare",
              "hivecheck_tally", "TallyGroups"));

  private Functions() {}

  /**
   * Defines the functions for this session alone, from a jar or else from classes that the server
   * has.
   */
  public static void defineTemporary(Session session, Optional<String> jar) {
    temporary(jar).forEach(session::command);
  }

  /** The statements that do so. */
  public static List<String> temporary(Optional<String> jar) {
    return CLASSES.keySet().stream()
        .map(name -> "CREATE TEMPORARY FUNCTION " + name + definition(name, jar))
        .toList();
  }

  /** SQL that installs the functions for good, in place of any earlier ones. */
  public static String installScript(String jar) {
    return CLASSES.keySet().stream()
        .map(
            name ->
                "DROP FUNCTION IF EXISTS default.%1$s;\nCREATE FUNCTION default.%1$s%2$s;\n"
                    .formatted(name, definition(name, Optional.of(jar))))
        .collect(joining());
  }

  private static String definition(String name, Optional<String> jar) {
    return " AS 'dev.hivecheck.udf."
        + CLASSES.get(name)
        + "'"
        + jar.map(uri -> " USING JAR " + Sql.literal(uri)).orElse("");
  }

  /**
   * The databases in which the functions are installed. The syntax of SHOW FUNCTIONS LIKE differs
   * by version.
   */
  static List<String> installedIn(Session session) {
    String suffix = ".hivecheck_version";
    return session.command("SHOW FUNCTIONS").stream()
        .map(row -> String.valueOf(row.textOrNull(0)))
        .filter(name -> name.endsWith(suffix))
        .map(name -> name.substring(0, name.length() - suffix.length()))
        .toList();
  }

  static void requireFit(Session session, String prefix) {
    String version =
        session.command("SELECT " + prefix + "hivecheck_version()").stream()
            .map(row -> row.text(0))
            .collect(joining());
    if (!version.equals(Protocol.VERSION)) {
      throw new HivecheckException(
          "their version is "
              + Words.quoted(version)
              + ", and this plugin needs "
              + Protocol.VERSION);
    }
  }
}
