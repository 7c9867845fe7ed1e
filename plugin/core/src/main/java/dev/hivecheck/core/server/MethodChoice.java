package dev.hivecheck.core.server;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.hive.HiveFailure;
import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Picks the method for a cluster's session.
 *
 * @param wanted auto, udf or sql
 * @param functionJar a URI that the server can read
 */
public record MethodChoice(String wanted, Optional<String> functionJar, long maxSuspects) {
  /** A method, and why it was taken. */
  public record Chosen(Method method, String reason) {}

  Chosen choose(Session session) {
    if (wanted.equals("sql")) {
      return new Chosen(
          new Method.BuiltIns(maxSuspects, SafeSettings.apply(session)),
          "hivecheck.method asks for it");
    }
    List<String> obstacles = new ArrayList<>();
    if (functionJar.isPresent()
        && attempt(
            "hivecheck.functionJar", obstacles, () -> loadAndFit(session, functionJar.get()))) {
      return udf(session, "", "the functions were loaded from hivecheck.functionJar");
    }
    List<String> installed = new ArrayList<>();
    attempt(
        "the list of functions", obstacles, () -> installed.addAll(Functions.installedIn(session)));
    for (String database : installed) {
      String prefix = Sql.name(database) + ".";
      if (attempt(
          "the functions in " + database, obstacles, () -> Functions.requireFit(session, prefix))) {
        return udf(session, prefix, "the functions are installed in the database " + database);
      }
    }
    String why =
        obstacles.isEmpty()
            ? "hivecheck's functions are not installed, and hivecheck.functionJar is not set"
            : String.join("; ", obstacles);
    if (wanted.equals("udf")) {
      throw new HivecheckException(
          "hivecheck.method is udf, but "
              + why
              + ". Run the goal hivecheck:functions for the jar and its install SQL");
    }
    return new Chosen(new Method.BuiltIns(maxSuspects, SafeSettings.apply(session)), why);
  }

  private static void loadAndFit(Session session, String jar) {
    Functions.defineTemporary(session, Optional.of(jar));
    Functions.requireFit(session, "");
  }

  static Chosen udf(Session session, String prefix, String reason) {
    return new Chosen(new Method.Udf(prefix, SafeSettings.apply(session)), reason);
  }

  private static boolean attempt(String what, List<String> obstacles, Runnable step) {
    try {
      step.run();
      return true;
    } catch (HivecheckException e) {
      HiveFailure.rethrowIfDisconnected(e);
      obstacles.add(what + " cannot be used (" + e.getMessage() + ")");
      return false;
    }
  }
}
