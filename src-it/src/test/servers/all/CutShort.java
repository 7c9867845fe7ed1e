import org.apache.hadoop.hive.ql.exec.FetchTask;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/** Cuts the result of a SELECT at three rows and says nothing, as some gateways do. */
public final class CutShort implements ExecuteWithHookContext {
  @Override
  public void run(HookContext context) {
    FetchTask fetch = context.getQueryPlan().getFetchTask();
    if (fetch != null && context.getQueryPlan().getQueryString().startsWith("SELECT")) {
      fetch.getWork().setLimit(3);
    }
  }
}
