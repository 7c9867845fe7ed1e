package dev.hivecheck.core.engine.hive.embedded;

import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.engine.EngineException;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.engine.sandbox.Step;
import dev.hivecheck.core.sql.Sql;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a script's steps in one session of the embedded Hive. */
record StepRunner(Session session, Console console) implements Consumer<Step> {
  private static final Pattern NO_DATABASE = Pattern.compile("Database does not exist: (\\w+)");
  private static final Pattern LINE = Pattern.compile("(?i)\\bline (\\d+):\\d+ ");

  @Override
  public void accept(Step step) {
    if (step instanceof Step.Mistake mistake) {
      throw new HivecheckException(step.at(), mistake.message());
    } else if (step instanceof Step.PassOver skipped) {
      console.info(step.at() + ": passed over " + skipped.note());
    } else if (step instanceof Step.Setting setting) {
      set(setting);
    } else if (step instanceof Step.Run run) {
      run(run);
    }
  }

  private void set(Step.Setting setting) {
    try {
      session.command("SET " + setting.name() + "=" + setting.value());
    } catch (EngineException refused) {
      EngineException.rethrowIfDisconnected(refused);
      accept(
          new Step.PassOver(
              "SET " + setting.name() + ", which Hive 4.0 does not take", setting.at()));
    }
  }

  private void run(Step.Run step) {
    try {
      session.stream(step.sql(), row -> false);
    } catch (EngineException failure) {
      Matcher missing = NO_DATABASE.matcher(failure.getMessage());
      if (!missing.find() || !step.sql().matches("(?is)(USE|CREATE)\\b.*")) {
        throw located(failure, step.at());
      }
      // On a cluster somebody made it long ago, and no script says so.
      console.info(
          step.at()
              + ": creating the database "
              + missing.group(1)
              + ", which no script has created");
      session.command("CREATE DATABASE " + Sql.name(missing.group(1)));
      run(step);
    }
  }

  /** Hive counts lines from the statement's start. */
  private static HivecheckException located(EngineException failure, Location statement) {
    Matcher line = LINE.matcher(failure.getMessage());
    String advice =
        failure.getMessage().contains("No files matching path")
            ? "; the embedded Hive starts with no files, so put some there in an earlier script,"
                + " with dfs -mkdir -p and dfs -put"
            : "";
    int offset = line.find() ? Math.max(0, Integer.parseInt(line.group(1)) - 1) : 0;
    return new HivecheckException(
        new Location(statement.file(), statement.line() + offset, 0),
        line.replaceFirst("") + advice);
  }
}
