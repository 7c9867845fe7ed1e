package dev.hivecheck.core.result;

import dev.hivecheck.core.common.Location;
import java.util.List;

/**
 * The statements that write a check's columns, and what its differences reach.
 *
 * @param feeds the columns that are made from those that differ; and as {@code db.table.*}, each
 *     table whose rows depend on what differs, such as a lost row or the key of a join
 */
public record Provenance(List<Location> writtenBy, List<String> feeds) {}
