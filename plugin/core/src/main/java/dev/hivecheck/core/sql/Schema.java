package dev.hivecheck.core.sql;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.common.Words;
import java.util.List;
import java.util.Optional;

/** The columns of a table or view. */
public record Schema(TableName table, List<Column> columns) {
  public Column column(Text name) {
    String wanted = name.lowerCase().value();
    return find(wanted)
        .orElseThrow(
            () ->
                new HivecheckException(
                    name.at(),
                    table
                        + " has no column "
                        + Words.quoted(name.value())
                        + Words.didYouMean(wanted, names())));
  }

  public Optional<Column> find(String lowerCaseName) {
    return columns.stream().filter(column -> column.name().equals(lowerCaseName)).findFirst();
  }

  public List<String> names() {
    return columns.stream().map(Column::name).toList();
  }
}
