package dev.hivecheck.project.init.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A variable, or a day that is computed from one. While a script is read, its {@link #text} takes
 * the value's place: that is valid in a name and in a string, and is like nothing else there.
 *
 * @param format the pattern of a computed day; empty for the variable itself
 */
public record StandIn(String variable, int days, String format) {
  public static final String DAY = "yyyy-MM-dd";

  private static final Pattern TEXT = Pattern.compile("hivecheck_(\\p{XDigit}+)_var");

  /** The day of a run of Airflow. */
  public static final StandIn DS = of("ds");

  public static StandIn of(String variable) {
    return new StandIn(variable, 0, "");
  }

  public String text() {
    return "hivecheck_"
        + HexFormat.of().formatHex((variable + "\n" + days + "\n" + format).getBytes(UTF_8))
        + "_var";
  }

  private static StandIn read(MatchResult text) {
    String[] parts = new String(HexFormat.of().parseHex(text.group(1)), UTF_8).split("\n", -1);
    return new StandIn(parts[0], Integer.parseInt(parts[1]), parts[2]);
  }

  public static Stream<StandIn> allIn(String text) {
    return TEXT.matcher(text).results().map(StandIn::read);
  }

  /** The stand-in that is the whole of a text. */
  public static Optional<StandIn> parse(String text) {
    return allIn(text).findFirst().filter(found -> found.text().equals(text));
  }

  public static String replace(String text, Function<StandIn, String> by) {
    return TEXT.matcher(text).replaceAll(found -> Matcher.quoteReplacement(by.apply(read(found))));
  }

  /** Text as a spec writes it, with a placeholder for each stand-in. */
  public static String typed(String text) {
    return replace(text, standIn -> "${" + standIn.name() + "}");
  }

  public boolean isComputed() {
    return !format.isEmpty();
  }

  /** Its name under {@code vars}, as in {@code dt_minus_1_yyyyMMdd}. */
  public String name() {
    String shift = days == 0 ? "" : (days < 0 ? "_minus_" : "_plus_") + Math.abs(days);
    return variable
        + shift
        + (!isComputed() || (days != 0 && format.equals(DAY))
            ? ""
            : "_" + format.replaceAll("[^\\w-]", "_"));
  }
}
