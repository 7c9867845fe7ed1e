package dev.hivecheck.core.run;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.server.Functions;
import dev.hivecheck.core.server.SafeSettings;
import dev.hivecheck.core.sql.Placeholders;
import dev.hivecheck.core.suite.Spec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * For a failing check, a script that a user can paste into Beeline to see the rows. CI may publish
 * it, so it holds neither a hidden variable's value nor the spec's {@code session}.
 */
record RowsFiles(Settings settings) {
  CheckResult add(CheckResult check, TablePlan marked, List<Heading> measured, Tally found) {
    Table table = marked.table().orElseThrow();
    String query =
        marked
            .spec()
            .hidden()
            .unmark(
                marked.probe(check.heading()).rowsQuery(table, marked.probesOf(measured), found));
    List<String> statements =
        new ArrayList<>(table.method().vectorise() ? SafeSettings.forVectorising() : List.of());
    if (table.method() instanceof Method.Udf udf
        && udf.prefix().isEmpty()
        && query.contains("hivecheck_")) {
      statements.addAll(
          Functions.temporary(
              settings
                  .method()
                  .functionJar()
                  .filter(jar -> !settings.embedded())
                  .map(RowsFiles::withoutPassword)));
    }
    statements.add(query + "\nLIMIT " + Tally.MAX_FIRST_KEYS);
    Path file =
        settings
            .reports()
            .writeRowsFile(
                check.heading().id(),
                needs(marked.spec(), query) + String.join(";\n", statements) + ";\n");
    return check.withRowsFile(Location.nameOf(file, settings.project()));
  }

  private static String needs(Spec spec, String query) {
    Stream<String> session =
        spec.session().stream()
            .map(
                statement ->
                    "First run the session statement at "
                        + statement.at().brief().replace('\n', ' '));
    Stream<String> variables =
        Placeholders.namesIn(query)
            .distinct()
            .map(name -> "Start Beeline with --" + name.replace(':', ' ') + "=VALUE");
    return Stream.concat(session, variables)
        .map(line -> "-- " + Words.printable(line) + "\n")
        .collect(joining());
  }

  private static String withoutPassword(String uri) {
    return uri.replaceFirst("//[^/:@]*:[^@]*@", "//");
  }
}
