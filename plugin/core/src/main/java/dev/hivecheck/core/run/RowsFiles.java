package dev.hivecheck.core.run;

import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.Location;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.server.Functions;
import dev.hivecheck.core.yaml.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** For a failing check, a script that a user can paste into Beeline to see the rows. */
record RowsFiles(Settings settings) {

  /** A setting that may hold a key to a store. It is left out of a file that CI may publish. */
  private static final Pattern SECRET =
      Pattern.compile("(?is)SET\\s+[^=]*(pass|secret|token|credential|\\.key).*");

  CheckResult add(CheckResult check, TablePlan plan, Tally found) {
    if (!check.hasDifferingRows()) {
      return check;
    }
    Table table = plan.table().orElseThrow();
    String query = plan.probesOf(List.of(check.heading())).get(0).rowsQuery(table, found);
    List<String> statements =
        new ArrayList<>(
            plan.spec().session().stream()
                .map(Text::value)
                .filter(SECRET.asMatchPredicate().negate())
                .toList());
    if (table.method().vectorise()) {
      statements.add(Functions.SHUN_VECTORISED_PARQUET);
    }
    if (table.method() instanceof Method.Udf udf
        && udf.prefix().isEmpty()
        && query.contains("hivecheck_")) {
      statements.addAll(
          Functions.temporary(settings.method().functionJar().filter(jar -> !settings.embedded())));
    }
    statements.add(query + "\nLIMIT " + Tally.MAX_FIRST_KEYS);
    Path file =
        settings
            .reports()
            .writeRowsFile(check.heading().id(), String.join(";\n", statements) + ";\n");
    return check.withRowsFile(Location.nameOf(file, settings.project()));
  }
}
