package dev.hivecheck.core.sql;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Writes the named queries of a leading WITH out as subqueries. A user's query is itself run as a
 * subquery, and there Hive 2.3 passes over a WITH with no word, and reads a real table of the same
 * name.
 */
public final class WithClause {
  private static final Pattern WORD = Pattern.compile("\\s*+(?:\\w++|\\S)|\\s++");
  private static final int MAX_LENGTH = 1 << 20;

  /** After one of these, a comma no longer leads to a table. */
  private static final Set<String> CLAUSES =
      Set.of(
          "select",
          "where",
          "group",
          "having",
          "order",
          "sort",
          "cluster",
          "distribute",
          "limit",
          "union",
          "intersect",
          "except",
          "minus",
          "window",
          "qualify",
          "lateral");

  private static final Set<String> JOINS =
      Set.of("join", "inner", "left", "right", "full", "cross", "on", "using");

  /** Each with the white space before it. */
  private final List<String> words = new ArrayList<>();

  private final Map<String, String> named = new HashMap<>();

  private WithClause(String query) {
    String space = "";
    for (Token token : Token.split(query)) {
      for (String word :
          token.type() == Token.Type.CODE
              ? WORD.matcher(token.text()).results().map(MatchResult::group).toList()
              : List.of(token.text())) {
        if (!word.isBlank()) {
          words.add(space + word);
        }
        space = word.isBlank() ? word : "";
      }
    }
  }

  /**
   * Takes a query in brackets that match, with no comments. Throws {@link
   * IllegalArgumentException}, with the fix in its message.
   */
  public static String inline(String query) {
    WithClause reader = new WithClause(query);
    return reader.word(1).equals("with") ? reader.inline() : query;
  }

  private String inline() {
    int at = 1;
    do {
      if (!word(at + 2).equals("as") || !word(at + 3).equals("(")) {
        throw new IllegalArgumentException(
            "write each query of WITH as name AS (SELECT …), with its columns named in the SELECT");
      }
      int close = closing(at + 3);
      named.put(name(at + 1), "(" + rewrite(at + 4, close) + ")");
      at = close + 1;
    } while (word(at).equals(","));
    return "(" + rewrite(at, words.size()).strip();
  }

  private int closing(int open) {
    int at = open;
    for (int depth = 1; depth > 0; ) {
      at++;
      depth += word(at).equals("(") ? 1 : word(at).equals(")") ? -1 : 0;
    }
    return at;
  }

  private String rewrite(int start, int end) {
    StringBuilder text = new StringBuilder();
    // For each open bracket, whether it is in a FROM clause.
    Deque<Boolean> inFrom = new ArrayDeque<>(List.of(false, false));
    boolean expectsTable = false;
    for (int at = start; at < end; at++) {
      String word = word(at);
      String query = expectsTable && !word(at + 1).equals(".") ? named.get(name(at)) : null;
      text.append(
          query == null ? words.get(at) : " " + query + (isAlias(word(at + 1)) ? "" : " " + word));
      if (text.length() > MAX_LENGTH) {
        throw new IllegalArgumentException(
            "with its WITH written out, the query is past the limit of 1 MB; check against a view");
      }
      expectsTable = leadsToTable(word, expectsTable, inFrom);
    }
    return text.toString();
  }

  private static boolean leadsToTable(String word, boolean standsForTable, Deque<Boolean> inFrom) {
    boolean startsTable = word.equals("from") || word.equals("join");
    if (startsTable || CLAUSES.contains(word) || word.equals(")")) {
      inFrom.pop();
    }
    if (startsTable || CLAUSES.contains(word) || word.equals("(")) {
      inFrom.push(word.equals("(") ? standsForTable : startsTable);
    }
    return startsTable || (word.matches("[(,]") && inFrom.element());
  }

  private static boolean isAlias(String word) {
    return word.matches("[`\\w].*") && !CLAUSES.contains(word) && !JOINS.contains(word);
  }

  private String word(int at) {
    return at < words.size() ? words.get(at).strip().toLowerCase(Locale.ROOT) : "";
  }

  private String name(int at) {
    return word(at).replace("`", "");
  }
}
