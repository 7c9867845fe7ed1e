package dev.hivecheck.core.check;

import dev.hivecheck.compare.Protocol;
import dev.hivecheck.core.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How checks are computed on a server. */
public sealed interface Method {
  /** As the report names it. */
  String name();

  /** False where Hive might read Parquet with its faulty vectorised reader. */
  boolean vectorise();

  /**
   * With built-in functions, and the comparator on the client for the rows that they cannot prove.
   */
  record BuiltIns(long maxSuspects, boolean vectorise) implements Method {
    @Override
    public String name() {
      return "sql";
    }
  }

  /**
   * With hivecheck's functions, inside Hive.
   *
   * @param prefix the functions' database and a dot, or nothing
   */
  record Udf(String prefix, boolean vectorise) implements Method {
    @Override
    public String name() {
      return "udf";
    }

    public String call(String function, List<String> arguments) {
      return Sql.call(prefix + "hivecheck_" + function, arguments);
    }

    /** Judges a row's cells, and its JSON if it has any, by an encoded rule. */
    public String compare(List<String> cells, Optional<String> json, String rule) {
      List<String> arguments = new ArrayList<>(List.of(pack(cells)));
      json.ifPresent(arguments::add);
      arguments.add(rule(rule));
      return call("compare", arguments);
    }

    /** An encoded rule as an argument. */
    public String rule(String encoded) {
      return Sql.literal(Protocol.seal(encoded));
    }

    /** Gathers one or more values into a packed row. */
    public String pack(List<String> values) {
      String packed = call("pack", values.subList(0, 1));
      for (String value : values.subList(1, values.size())) {
        packed = call("pack", List.of(packed, value));
      }
      return packed;
    }
  }
}
