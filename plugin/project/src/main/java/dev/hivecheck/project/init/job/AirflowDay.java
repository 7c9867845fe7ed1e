package dev.hivecheck.project.init.job;

import dev.hivecheck.core.engine.sandbox.Step;
import dev.hivecheck.core.engine.sandbox.Translator;
import dev.hivecheck.core.spec.Variables;
import dev.hivecheck.project.init.draft.StandIn;
import dev.hivecheck.project.script.Script;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds what a script makes of Airflow's {@code ds}. Macros compute with it, so the script is read
 * with a real day, and not with a stand-in. A code such as 237001 looks like that day too, so the
 * script is also read with other days: only the digits that change with the day have come of it.
 */
final class AirflowDay {
  private static final LocalDate DAY = LocalDate.of(2371, 6, 17);

  /** The calendar repeats after 28 years, so a script takes the same branches. */
  private static final LocalDate IN_ANOTHER_YEAR = DAY.plusYears(28);

  /** Five weeks on, each date has the same weekday, and another month and day of the month. */
  private static final LocalDate IN_ANOTHER_MONTH = DAY.plusWeeks(5);

  private static final Pattern NEAR_THE_DAY =
      Pattern.compile(
          "(?<year>23[67][0-9])"
              + "(?:(?<gap>[-/]?)(?<month>0[1-9]|1[0-2])(?:\\k<gap>(?<day>0[1-9]|[12][0-9]|3[01]))?)?");

  private static final Pattern PARTITION = Pattern.compile("(?i)\\bPARTITION\\s*\\([^()]*\\)");
  private static final Pattern BARE_VALUE = Pattern.compile("(?<==)\\s*(\\w+)(?=\\s*[,)])");

  private AirflowDay() {}

  /** A script's steps, with stand-ins for its variables and for the days that come of ds. */
  static List<Step> markedSteps(Script script, Translator translator) {
    List<Step> steps = read(script, translator, DAY);
    if (steps.stream()
        .noneMatch(
            step -> step instanceof Step.Run run && NEAR_THE_DAY.matcher(run.sql()).find())) {
      return steps;
    }
    List<Step> otherYear = read(script, translator, IN_ANOTHER_YEAR);
    List<Step> otherMonth = read(script, translator, IN_ANOTHER_MONTH);
    return IntStream.range(0, steps.size())
        .mapToObj(
            i ->
                steps.get(i) instanceof Step.Run run
                    ? new Step.Run(
                        mark(run.sql(), twin(run, otherYear, i), twin(run, otherMonth, i)),
                        run.at())
                    : steps.get(i))
        .toList();
  }

  private static List<Step> read(Script script, Translator translator, LocalDate day) {
    return script.markedSteps(
        translator,
        new Variables(Map.of(StandIn.DS.variable(), day.toString())),
        name -> StandIn.of(name).text());
  }

  /** The statement in another reading. Empty if the two cannot be laid letter on letter. */
  private static String twin(Step.Run run, List<Step> reading, int index) {
    return index < reading.size()
            && reading.get(index) instanceof Step.Run other
            && other.at().equals(run.at())
            && other.sql().length() == run.sql().length()
        ? other.sql()
        : "";
  }

  private static String mark(String sql, String otherYear, String otherMonth) {
    StringBuilder marked = new StringBuilder();
    Matcher date = NEAR_THE_DAY.matcher(sql);
    int done = 0;
    for (int from = 0; date.find(from); from = Math.max(done, date.start() + 1)) {
      if (changes(date, "year", otherYear)) {
        boolean hasMonth = changes(date, "month", otherMonth);
        boolean hasDay = hasMonth && changes(date, "day", otherMonth);
        marked.append(sql, done, date.start()).append(standIn(date, hasMonth, hasDay).text());
        done = date.end(hasDay ? "day" : hasMonth ? "month" : "year");
      }
    }
    return PARTITION
        .matcher(marked.append(sql, done, sql.length()))
        .replaceAll(clause -> Matcher.quoteReplacement(quoteDays(clause.group())));
  }

  /** A partition's value must be a constant, as the number was and its stand-in is not. */
  private static String quoteDays(String partition) {
    return BARE_VALUE
        .matcher(partition)
        .replaceAll(
            value -> StandIn.allIn(value.group()).anyMatch(StandIn::isComputed) ? "'$1'" : "$0");
  }

  private static boolean changes(Matcher date, String field, String twin) {
    return date.group(field) != null && !twin.startsWith(date.group(field), date.start(field));
  }

  private static StandIn standIn(Matcher date, boolean hasMonth, boolean hasDay) {
    LocalDate day = DAY.withYear(Integer.parseInt(date.group("year")));
    String format = "yyyy";
    if (hasMonth) {
      day = day.withMonth(Integer.parseInt(date.group("month")));
      format += date.group("gap") + "MM";
    }
    if (hasDay) {
      day = day.plusDays(Integer.parseInt(date.group("day")) - DAY.getDayOfMonth());
      format += date.group("gap") + "dd";
    }
    return day.equals(DAY) && format.equals(StandIn.DAY)
        ? StandIn.DS
        : new StandIn(StandIn.DS.variable(), (int) ChronoUnit.DAYS.between(DAY, day), format);
  }
}
