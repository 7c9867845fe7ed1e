package dev.hivecheck.core.check.pair;

import dev.hivecheck.compare.PairRule;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.check.Check;
import dev.hivecheck.core.check.Comparison;
import dev.hivecheck.core.check.Heading;
import dev.hivecheck.core.check.Method;
import dev.hivecheck.core.check.Probe;
import dev.hivecheck.core.check.Table;
import dev.hivecheck.core.link.LinkProbe;
import dev.hivecheck.core.scan.Layers;
import dev.hivecheck.core.spec.JsonInput;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.HiveType;
import dev.hivecheck.core.sql.Schema;
import dev.hivecheck.core.yaml.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A pair as the spec gives it. Its targets are one map or struct, or its columns. */
record PairCheck(Heading heading, JsonInput json, List<Text> targets, PairRule rule)
    implements Check {
  PairCheck withRule(PairRule other) {
    return new PairCheck(heading, json, targets, other);
  }

  @Override
  public List<String> sourceValues(Schema origin, Schema target) {
    return List.of(json.sql(origin));
  }

  @Override
  public Probe plan(Table table) {
    List<Column> columns = targets.stream().map(name -> target(table.schema(), name)).toList();
    boolean struct = rule.columns().isEmpty() && columns.get(0).type() instanceof HiveType.Struct;
    Comparison comparison =
        new Comparison(struct ? rule.forStruct() : rule, columns, "JSON", rule.paths());
    if (table.origin().isPresent()) {
      return LinkProbe.of(
          table,
          comparison,
          List.of(),
          Optional.of(json.sql(table.origin().get().schema())),
          heading);
    }
    String document = json.sql(table.schema());
    List<Column> row = Stream.concat(table.key().stream(), columns.stream()).toList();
    return table.method() instanceof Method.Udf udf
        ? new UdfPairProbe(comparison, row, document, udf)
        : new SqlPairProbe(comparison, row, document, (Method.BuiltIns) table.method());
  }

  /** What a person needs to see of a differing row. */
  static Map<String, String> shown(Layers layers, List<Column> row, String json) {
    Map<String, String> shown = new LinkedHashMap<>();
    row.forEach(column -> shown.put(column.name(), layers.read(column.sql())));
    shown.put("its_json", layers.read(json));
    return shown;
  }

  private Column target(Schema schema, Text name) {
    Column column = schema.column(name);
    if (rule.columns().isEmpty()
        && (column.type() instanceof HiveType.Scalar
            || column.type() instanceof HiveType.ArrayOf)) {
      throw new HivecheckException(
          name.at(),
          "%s is %s; \"map\" names a map or a struct, and other types go under \"columns\""
              .formatted(column.name(), column.type()));
    }
    for (HiveType type : column.type().flatten().toList()) {
      if (type instanceof HiveType.Scalar scalar && scalar.cellType().isEmpty()) {
        throw new HivecheckException(
            name.at(),
            "%s is %s, and there is no rule that compares JSON with %s; check a view that converts it"
                .formatted(column.name(), column.type(), scalar.name()));
      }
    }
    return column;
  }
}
