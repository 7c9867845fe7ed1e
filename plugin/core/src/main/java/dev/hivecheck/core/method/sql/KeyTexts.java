package dev.hivecheck.core.method.sql;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.core.engine.Proofs;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.spec.Source;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Layers;
import java.util.ArrayList;
import java.util.List;

/** The canonical text of each part of the key. Rows are joined by it, and put in buckets. */
final class KeyTexts {
  private KeyTexts() {}

  /** A row whose key cannot be read for sure is not {@link SourceSide#isReadable}. */
  static List<String> ofSource(SourceCheck check, Proofs proofs, SourceSide source) {
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < check.table().key().size(); i++) {
      DataType type = check.table().key().get(i).type();
      ColumnRule fromJson = check.rule().key().get(i).rule();
      if (fromJson == null) {
        Column original = original(check, i);
        texts.add(proofs.canonicalOriginal(source.carry(original), original.type(), type));
      } else {
        texts.add(proofs.canonicalText(source.trustedText(fromJson), type));
      }
    }
    return texts.stream().map(source.layers()::compute).toList();
  }

  static List<String> ofTarget(SourceCheck check, Proofs proofs, Layers target) {
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < check.table().key().size(); i++) {
      Column column = check.table().key().get(i);
      String value = target.read(column.sql());
      texts.add(
          check.rule().key().get(i).rule() == null
              ? proofs.canonicalCopy(value, original(check, i).type(), column.type())
              : proofs.canonical(value, column.type()));
    }
    return texts.stream().map(target::compute).toList();
  }

  private static Column original(SourceCheck check, int part) {
    Source source = check.table().spec().source().orElseThrow();
    return check.source().schema().column(source.key().get(part).text());
  }
}
