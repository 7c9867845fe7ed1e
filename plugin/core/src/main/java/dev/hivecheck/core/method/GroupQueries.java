package dev.hivecheck.core.method;

import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.plan.QueryGroup;
import dev.hivecheck.core.result.Measurement;
import dev.hivecheck.core.spec.CheckInfo;
import java.util.List;
import java.util.Map;

/** The queries of one {@link QueryGroup}. Making them needs no server. */
public sealed interface GroupQueries permits OneTableQueries, TwoTableQueries {
  static GroupQueries of(QueryGroup group, Method method) {
    if (group instanceof QueryGroup.TwoTables two) {
      return new TwoTableQueries(two.reconciled(), two.scanned(), method);
    } else if (group instanceof QueryGroup.OneTable one) {
      return new OneTableQueries(one.scanned(), method);
    }
    throw new AssertionError(group);
  }

  /** The queries that {@link #run} sends whatever the data is. */
  List<String> sql();

  Map<CheckInfo, Measurement> run(Queries server);
}
