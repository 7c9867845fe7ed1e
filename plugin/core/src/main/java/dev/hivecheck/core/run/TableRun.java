package dev.hivecheck.core.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.plan.PlannedCheck;
import dev.hivecheck.core.plan.QueryGroup;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Repeat;
import dev.hivecheck.core.spec.CheckInfo;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the queries of one table, and gives each of its checks a result. */
final class TableRun {
  private TableRun() {}

  /** The results in the spec's order. */
  static List<CheckResult> run(TablePlan plan, SessionPool sessions, GoalContext context) {
    Map<CheckInfo, CheckResult> results = new HashMap<>(plan.errors());
    if (plan instanceof TablePlan.Ready ready) {
      ready.groups().forEach(group -> results.putAll(run(ready, group, sessions, context)));
    }
    return Repeat.mark(
        plan.item().checks().stream()
            .map(check -> requireNonNull(results.get(check.info())))
            .toList());
  }

  /** Each group asks for a session anew, since a time-out ends the one before. */
  private static Map<CheckInfo, CheckResult> run(
      TablePlan.Ready plan, QueryGroup group, SessionPool sessions, GoalContext context) {
    List<CheckInfo> checks = group.checks().stream().map(PlannedCheck::info).toList();
    try {
      return sessions.with(
          plan.spec(),
          ready -> new GroupRun(plan.by(ready.method()), ready.session(), context).run(checks));
    } catch (RuntimeException | Error e) {
      String message = HivecheckException.of(e).getMessage();
      return checks.stream()
          .collect(
              toMap(
                  check -> check,
                  check ->
                      CheckResult.error(
                          check, Optional.of(plan.method().name()), Duration.ZERO, message)));
    }
  }
}
