package dev.hivecheck.core.engine.sandbox;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import java.util.List;

/** Some rows of a fixture do not come back from their table as they went in. */
public final class UnstorableRowsException extends HivecheckException {
  private final transient List<Integer> lines;

  public UnstorableRowsException(FixtureRows rows, List<Integer> lines) {
    super(
        new Location(rows.name(), lines.get(0), 0),
        "this row does not come back from "
            + rows.table().table()
            + " as it went in: its storage cannot hold one of the values, such as a delimiter or a"
            + " line break in a text table");
    this.lines = lines;
  }

  /** The first of them, in order. */
  public List<Integer> lines() {
    return lines;
  }
}
