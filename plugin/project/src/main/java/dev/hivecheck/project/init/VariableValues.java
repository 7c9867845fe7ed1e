package dev.hivecheck.project.init;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.core.engine.sandbox.ParsedStatement;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Token;
import dev.hivecheck.project.init.draft.StandIn;
import dev.hivecheck.project.init.job.EtlJob;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Values with which a job's scripts can run: the build's, or else a guess from a variable's name.
 *
 * @param known the values that the build gives, and those that the DDL implies
 * @param unquoted the variables that stand outside quotes somewhere
 * @param inNames those that are part of a table's name
 * @param days those that another day is computed from
 */
record VariableValues(
    Map<String, String> known,
    Set<String> unquoted,
    Set<String> inNames,
    Set<String> days,
    LocalDate today)
    implements UnaryOperator<String> {
  private static final Pattern DAY =
      Pattern.compile("(?i).*(date|day|time|month).*|(.*_)?(dt|ds|pt|ymd)([_0-9].*)?");
  private static final Pattern HOUR = Pattern.compile("(?i)(.*_)?(hour|hr|hh)");

  static VariableValues of(EtlJob job, Map<String, String> given, LocalDate today) {
    Map<String, String> known = new HashMap<>(given);
    job.guessed().forEach(known::putIfAbsent);
    List<ParsedStatement> statements = job.script().statements();
    return new VariableValues(
        known,
        variablesIn(
            statements.stream()
                .flatMap(statement -> Token.split(statement.sql()).stream())
                .filter(token -> token.type() != Token.Type.STRING)
                .map(Token::text)),
        variablesIn(
            statements.stream()
                .flatMap(
                    statement ->
                        Stream.of(
                                statement.inputs(),
                                statement.outputs(),
                                List.of(statement.database()))
                            .flatMap(List::stream))),
        job.standIns().stream().filter(StandIn::isComputed).map(StandIn::variable).collect(toSet()),
        today);
  }

  private static Set<String> variablesIn(Stream<String> texts) {
    return texts.flatMap(StandIn::allIn).map(StandIn::variable).collect(toSet());
  }

  @Override
  public String apply(String variable) {
    return known.getOrDefault(variable, guess(variable));
  }

  String fill(String text) {
    return StandIn.replace(text, standIn -> apply(standIn.name()));
  }

  /** What to load into a partition column that the job does not hold to one value. */
  String forPartition(Column column) {
    boolean isNumber = column.type().is(CellType.NUMBER);
    if (HOUR.matcher(column.name()).matches()) {
      return isNumber ? "0" : "00";
    }
    return isNumber ? "1" : today.toString();
  }

  private String guess(String variable) {
    if (HOUR.matcher(variable).matches()) {
      return "00";
    } else if (days.contains(variable) || DAY.matcher(variable).matches()) {
      // Airflow's macros need their day with its dashes.
      return today.format(
          unquoted.contains(variable) && !StandIn.of(variable).equals(StandIn.DS)
              ? DateTimeFormatter.BASIC_ISO_DATE
              : DateTimeFormatter.ISO_LOCAL_DATE);
    }
    return unquoted.contains(variable) && !inNames.contains(variable)
        ? "1"
        : variable.replaceAll("\\W", "_").toLowerCase(Locale.ROOT);
  }
}
