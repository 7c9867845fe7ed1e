package dev.hivecheck.core.run;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.report.Reports;
import dev.hivecheck.core.server.MethodChoice;
import dev.hivecheck.core.suite.Suite;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The settings of a run, read from text so that a mistake in one gets a message of hivecheck's own.
 *
 * @param module tells this run's reports from others in the same folder
 * @param properties each {@code hivecheck.*} setting that is set, without that prefix
 * @param build the folder below which hivecheck may write, usually {@code target}
 */
public record Settings(String module, Path project, Path build, Map<String, String> properties) {
  public static final List<String> NAMES =
      List.of(
          "url",
          "serverId",
          "user",
          "specs",
          "scripts",
          "reportsDirectory",
          "only",
          "method",
          "functionJar",
          "maxSuspects",
          "showValues",
          "timeout",
          "threads",
          "database",
          "skip");

  private static final Pattern DURATION = Pattern.compile("([1-9][0-9]{0,5}) ?([smh])");
  private static final String VARIABLE = "var.";

  /**
   * A setting that is misspelt would be ignored, and the run would not be the one that was asked
   * for.
   */
  public void requireKnown() {
    for (String name : new TreeSet<>(properties.keySet())) {
      if (!NAMES.contains(name) && !name.startsWith(VARIABLE)) {
        throw new HivecheckException(
            "hivecheck has no setting "
                + Words.quoted(name)
                + adviceOn(StringUtils.strip(name, "<>")));
      }
    }
  }

  private static String adviceOn(String unknown) {
    if (unknown.matches("(?i)var(s|iables?)?(\\..*)?")) {
      return "; write a variable as the property hivecheck.var."
          + (unknown.contains(".") ? unknown.substring(unknown.indexOf('.') + 1) : "NAME");
    }
    if (unknown.equalsIgnoreCase("password")) {
      return "; put it in the environment variable HIVECHECK_PASSWORD";
    }
    return Words.didYouMean(
        unknown,
        NAMES.stream().map(name -> unknown.contains(".") ? "hivecheck." + name : name).toList());
  }

  Optional<String> get(String name) {
    return Optional.ofNullable(properties.get(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  private Path path(String name, Path fallback) {
    return get(name).map(project::resolve).orElse(fallback);
  }

  public boolean embedded() {
    return get("url").equals(Optional.of("embedded"));
  }

  /** Never a default: a CI secret that is missing must not lead to checking fixtures instead. */
  public String url() {
    return get("url")
        .orElseThrow(
            () ->
                new HivecheckException(
                    "hivecheck.url is not set, or is empty; set it to \"embedded\", or to a URL"
                        + " such as jdbc:hive2://host:10000"));
  }

  public Reports reports() {
    return new Reports(path("reportsDirectory", build.resolve("hivecheck")), module);
  }

  public Path embeddedFolder() {
    return build.resolve("hivecheck-embedded");
  }

  public List<String> only() {
    return get("only").stream().flatMap(Pattern.compile("\\s*,\\s*")::splitAsStream).toList();
  }

  public Path scripts() {
    return path("scripts", project.resolve("src/main/hive"));
  }

  /** The values that the build gives to variables. */
  public Map<String, String> variables() {
    Map<String, String> variables = new TreeMap<>();
    properties.forEach(
        (name, value) -> {
          if (name.startsWith(VARIABLE)) {
            variables.put(name.substring(VARIABLE.length()), value);
          }
        });
    return variables;
  }

  public Suite.Request suite(Suite.Use use) {
    return new Suite.Request(
        project, path("specs", project.resolve("src/test/hivecheck")), variables(), use);
  }

  /** The specs for the server that {@code url} names. */
  public Suite.Request suite() {
    return suite(embedded() ? Suite.Use.EMBEDDED : Suite.Use.CLUSTER);
  }

  public boolean showValues() {
    String value = get("showValues").orElse(String.valueOf(embedded())).toLowerCase(Locale.ROOT);
    require(value.matches("true|false"), "showValues", "true or false");
    return value.equals("true");
  }

  /** Any value but true runs the checks. */
  public boolean skip() {
    return get("skip").filter("true"::equalsIgnoreCase).isPresent();
  }

  public MethodChoice method() {
    String wanted = get("method").orElse("auto").toLowerCase(Locale.ROOT);
    require(wanted.matches("auto|udf|sql"), "method", "auto, udf or sql");
    return new MethodChoice(wanted, get("functionJar"), number("maxSuspects", 1_000_000, 0));
  }

  public Duration timeout() {
    Matcher duration = DURATION.matcher(get("timeout").orElse("30m"));
    require(duration.matches(), "timeout", "a time with its unit, such as 90s, 30m or 2h");
    return Duration.parse("PT" + duration.group(1) + duration.group(2));
  }

  /** Two queries at once in the embedded Hive would read each other's state. */
  public int threads() {
    int threads = number("threads", 4, 1);
    return embedded() ? 1 : threads;
  }

  private int number(String name, int fallback, int least) {
    String digits = get(name).orElse(String.valueOf(fallback)).replaceAll("[,_]", "");
    require(
        digits.matches("[0-9]{1,9}") && Integer.parseInt(digits) >= least,
        name,
        "a whole number from " + least + " to 999,999,999");
    return Integer.parseInt(digits);
  }

  private void require(boolean valid, String name, String expected) {
    if (!valid) {
      throw new HivecheckException(
          "hivecheck.%s is %s; it must be %s"
              .formatted(name, Words.quoted(get(name).orElse("")), expected));
    }
  }

  /** The URL may hold a password. */
  @Override
  public String toString() {
    return "Settings of " + project;
  }
}
