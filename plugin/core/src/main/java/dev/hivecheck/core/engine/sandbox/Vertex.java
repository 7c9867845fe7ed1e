package dev.hivecheck.core.engine.sandbox;

/** A column as {@code db.table.column}, or a whole table. */
public record Vertex(boolean isColumn, String name) {
  public String table() {
    return isColumn && name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  public String column() {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
