package dev.hivecheck.embedded.lineage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.jspecify.annotations.Nullable;

/** What table functions do with JSON. LineageLogger keeps no expression for their results. */
final class JsonCalls {
  private JsonCalls() {}

  /**
   * For each item of a single INSERT's select list, the key that json_tuple takes it from, or null.
   */
  static List<@Nullable String> tupleKeys(ASTNode statement) {
    Map<String, String> keyByAlias = new HashMap<>();
    for (ASTNode item :
        Syntax.all(statement)
            .filter(
                node ->
                    node.getType() == HiveParser.TOK_SELEXPR
                        && Syntax.isCall(Syntax.child(node, 0), "json_tuple"))
            .toList()) {
      List<ASTNode> keys = Syntax.children(Syntax.child(item, 0)).skip(2).toList();
      List<ASTNode> aliases = Syntax.children(item, HiveParser.Identifier).toList();
      for (int i = 0; i < Math.min(keys.size(), aliases.size()); i++) {
        String alias = Syntax.name(aliases.get(i));
        Syntax.string(keys.get(i)).ifPresent(key -> keyByAlias.put(alias, key));
      }
    }
    ASTNode query =
        statement.getType() == HiveParser.TOK_QUERY
            ? statement
            : Syntax.children(statement, HiveParser.TOK_QUERY).findFirst().orElse(statement);
    List<ASTNode> selects =
        Syntax.children(query, HiveParser.TOK_INSERT)
            .flatMap(insert -> Syntax.children(insert, HiveParser.TOK_SELECT))
            .toList();
    List<@Nullable String> keys = new ArrayList<>();
    for (ASTNode item :
        selects.size() == 1
            ? Syntax.children(selects.get(0), HiveParser.TOK_SELEXPR).toList()
            : List.<ASTNode>of()) {
      ASTNode value = Syntax.child(item, 0);
      if (Syntax.isCall(value, "json_tuple")) {
        Syntax.children(value).skip(2).forEach(key -> keys.add(Syntax.string(key).orElse(null)));
      } else {
        keys.add(keyByAlias.get(columnName(value)));
      }
    }
    return keys;
  }

  /** The column that a value is, perhaps under a cast; else nothing that could be a name. */
  private static String columnName(ASTNode value) {
    if (value.getType() == HiveParser.TOK_FUNCTION
        && value.getChildCount() == 2
        && Syntax.child(value, 0).getType() != HiveParser.Identifier) {
      return columnName(Syntax.last(value));
    }
    return value.getType() == HiveParser.TOK_TABLE_OR_COL || value.getType() == HiveParser.DOT
        ? Syntax.name(Syntax.last(value))
        : "";
  }

  /** The paths of the JSON arrays that the statement explodes. */
  static List<String> explodedPaths(ASTNode statement) {
    return Syntax.all(statement)
        .filter(node -> Syntax.isCall(node, "explode") || Syntax.isCall(node, "posexplode"))
        .flatMap(Syntax::all)
        .filter(node -> Syntax.isCall(node, "get_json_object"))
        .flatMap(call -> Syntax.string(Syntax.last(call)).stream())
        .toList();
  }
}
