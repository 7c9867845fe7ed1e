package dev.hivecheck.core.engine;

import dev.hivecheck.compare.cell.Cell;
import java.util.List;

/** Carries a row's values from the server to the comparator, as one value. */
public interface RowCodec {
  /** SQL for that value. */
  String encode(List<String> values);

  /** Throws an {@link AmbiguousValueException} if it could stand for two different rows. */
  List<Cell> decode(String received);

  /**
   * Throws the same if a decoded cell is too inexact to be the original that a copy is judged by.
   */
  void requireExact(Cell original);
}
