package dev.hivecheck.core.engine.hive.proof;

import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.engine.Proof;
import dev.hivecheck.core.engine.Proofs;
import dev.hivecheck.core.engine.RowCodec;
import dev.hivecheck.core.plan.Comparison;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import java.util.List;
import java.util.function.UnaryOperator;

/** Picks the proof that fits a check's types. Where there is none, every row is a suspect. */
public final class HiveProofs implements Proofs {
  @Override
  public Proof ofJson(
      Layers layers,
      String json,
      List<String> targets,
      Comparison comparison,
      UnaryOperator<JsonPath> locate) {
    if (comparison.expected() instanceof Expected.JsonColumns columns) {
      return new ColumnsProof(layers, json, columns, comparison.types(), locate).of(targets);
    }
    JsonPath path = locate.apply(comparison.expected().paths().get(0));
    DataType type = comparison.types().get(0);
    if (type instanceof DataType.Struct struct && StructProof.serves(struct)) {
      return StructProof.of(
          layers, json, path, targets.get(0), struct, comparison.expected().ignoredNames());
    }
    return type.toString().equals("map<string,string>")
        ? MapProof.of(layers, json, path, targets.get(0), comparison)
        : Proof.NONE;
  }

  @Override
  public Proof ofCopies(
      Layers layers,
      List<String> originals,
      List<DataType> from,
      List<String> copies,
      List<DataType> to) {
    return CopyProof.of(layers, originals, from, copies, to);
  }

  @Override
  public String canonical(String value, DataType type) {
    return CanonicalText.ofValue(value, type);
  }

  @Override
  public Guarded canonicalAt(Layers layers, String json, JsonPath path, DataType type) {
    String document = JsonSql.ordinary(layers, json);
    String value = JsonSql.valueAt(layers, document, path);
    return new Guarded(
        CanonicalText.ofText(layers.compute(JsonSql.textOf(value)), type),
        JsonSql.isPlain(document) + " AND " + JsonSql.isKnown(value));
  }

  @Override
  public List<String> canonicalColumns(
      Layers layers, String json, Comparison comparison, UnaryOperator<JsonPath> locate) {
    return comparison.expected() instanceof Expected.JsonColumns columns
            && ColumnsProof.serves(comparison.types())
        ? new ColumnsProof(layers, json, columns, comparison.types(), locate).expectedTexts()
        : List.of();
  }

  @Override
  public String canonicalOriginal(String value, DataType from, DataType to) {
    return CopyProof.canonicalOriginal(value, from, to);
  }

  @Override
  public String canonicalCopy(String value, DataType from, DataType to) {
    return CopyProof.canonicalCopy(value, from, to);
  }

  @Override
  public Guarded explode(Layers layers, String json, JsonPath each, List<ReconcileRule> rules) {
    return Elements.explode(layers, json, each, rules);
  }

  @Override
  public void requireSendable(Column column, Location at) {
    StructCodec.requireSendable(column, at);
  }

  @Override
  public RowCodec codec(List<DataType> types) {
    return new StructCodec(types);
  }
}
