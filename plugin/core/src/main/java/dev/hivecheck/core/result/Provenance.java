package dev.hivecheck.core.result;

import dev.hivecheck.core.common.Location;
import java.util.List;

/** The statements that write a check's columns, and the columns that are made from those. */
public record Provenance(List<Location> writtenBy, List<String> feeds) {}
