package dev.hivecheck.embedded.lineage;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.HiveParser;

/** Ways through Hive's syntax tree. */
final class Syntax {
  private Syntax() {}

  static ASTNode child(ASTNode node, int index) {
    return (ASTNode) node.getChild(index);
  }

  static ASTNode last(ASTNode node) {
    return child(node, node.getChildCount() - 1);
  }

  static Stream<ASTNode> children(ASTNode node) {
    return IntStream.range(0, node.getChildCount()).mapToObj(i -> child(node, i));
  }

  static Stream<ASTNode> children(ASTNode node, int type) {
    return children(node).filter(child -> child.getType() == type);
  }

  /** The node and all below it. */
  static Stream<ASTNode> all(ASTNode node) {
    return Stream.concat(Stream.of(node), children(node).flatMap(Syntax::all));
  }

  static String name(ASTNode identifier) {
    return BaseSemanticAnalyzer.unescapeIdentifier(identifier.getText()).toLowerCase(Locale.ROOT);
  }

  static boolean isCall(ASTNode node, String function) {
    return node.getType() == HiveParser.TOK_FUNCTION && name(child(node, 0)).equals(function);
  }

  static Optional<String> string(ASTNode node) {
    return Optional.of(node)
        .filter(literal -> literal.getType() == HiveParser.StringLiteral)
        .map(literal -> BaseSemanticAnalyzer.unescapeSQLString(literal.getText()));
  }
}
