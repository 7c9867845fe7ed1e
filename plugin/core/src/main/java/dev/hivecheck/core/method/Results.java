package dev.hivecheck.core.method;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.engine.Queries;
import dev.hivecheck.core.sql.Query;
import dev.hivecheck.core.sql.Row;
import java.util.List;

/**
 * Runs a query into its accumulators, and makes sure that none of its result was lost on the way.
 */
public final class Results {
  private final Query query;
  private final List<? extends Accumulator<?>> accumulators;
  private long tableRows;
  private long received;
  private long sent;

  private Results(Query query, List<? extends Accumulator<?>> accumulators) {
    this.query = query;
    this.accumulators = accumulators;
  }

  /** Returns the number of table rows, as far as the first overflow. */
  public static long read(
      Query query, Queries server, List<? extends Accumulator<?>> accumulators) {
    Results results = new Results(query, accumulators);
    if (query.size().isPresent()) {
      results.stream(server);
    } else {
      results.add(server.one(query.sql()));
    }
    return results.tableRows;
  }

  private void stream(Queries server) {
    server.stream(query.sql(), this::add);
    if (received != sent && !overflowed()) {
      throw new HivecheckException(
          "The server sent %s of a result that has %s, so nothing is known; lift its limit on results, or use the udf method"
              .formatted(Words.count(received, "row"), Words.number(sent)));
    }
    if (tableRows == 0 && server.one(query.countRows()).number(0) != 0) {
      throw new HivecheckException(
          "The server returned no result row for a table that has rows, so nothing is known");
    }
  }

  private boolean add(Row row) {
    Query.Result result = new Query.Result(query, row);
    long rows = result.get(query.rows());
    tableRows += rows;
    received++;
    sent = query.size().map(result::get).orElse(received);
    accumulators.forEach(accumulator -> accumulator.add(result, rows));
    return !overflowed();
  }

  private boolean overflowed() {
    return accumulators.stream().anyMatch(Accumulator::overflowed);
  }
}
