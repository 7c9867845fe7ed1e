package dev.hivecheck.embedded.lineage;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.hooks.LineageLogger;
import org.apache.hadoop.hive.ql.plan.HiveOperation;

/**
 * Keeps LineageLogger's edges for the last statement. A query's edges are known once it has
 * compiled, and it would only write nothing to an empty table, so its tasks are dropped. DDL runs.
 */
public final class EdgeHook implements ExecuteWithHookContext {
  private static final AtomicReference<String> LAST = new AtomicReference<>("[]");

  /** JSON: a list of edges, each with its vertices in place. A second call gives none. */
  public static String take() {
    return requireNonNull(LAST.getAndSet("[]"));
  }

  @Override
  public void run(HookContext context) throws IllegalAccessException {
    QueryPlan plan = context.getQueryPlan();
    boolean isQuery = plan.getOperation() == HiveOperation.QUERY;
    if (isQuery != (context.getHookType() == HookContext.HookType.PRE_EXEC_HOOK)
        || context.getIndex() == null) {
      return;
    }
    List<Map<String, Object>> edges = new ArrayList<>();
    for (LineageLogger.Edge edge : LineageLogger.getEdges(plan, context.getIndex())) {
      // The logger's own JSON goes to a log only, and its edges have no getters.
      Map<String, Object> fields = new HashMap<>();
      for (String field : List.of("sources", "targets", "expr", "type")) {
        fields.put(field, FieldUtils.readField(edge, field, true));
      }
      edges.add(fields);
    }
    LAST.set(new Gson().toJson(edges));
    if (isQuery) {
      plan.getRootTasks().clear();
      plan.setFetchTask(null);
    }
  }
}
