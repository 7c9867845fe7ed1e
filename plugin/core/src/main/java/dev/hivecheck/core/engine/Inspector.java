package dev.hivecheck.core.engine;

import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.plan.RowSource;
import dev.hivecheck.core.spec.Relation;
import java.util.List;

/** Finds how a table must be read so that the engine shows it as it is. */
public interface Inspector {
  /** {@code allowsMasks} says that the spec accepts column masks and row filters. */
  RowSource inspect(Relation relation, boolean allowsMasks);

  /** The type of an expression over some rows. Throws, with its place, if the engine refuses it. */
  DataType typeOf(Text expression, RowSource rows);

  /** The statements that a person's own session needs, before it runs a query over such rows. */
  List<String> settings();
}
