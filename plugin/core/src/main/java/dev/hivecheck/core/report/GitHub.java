package dev.hivecheck.core.report;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.result.Status;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** What GitHub Actions shows of a run: annotations on the specs' lines, and a step summary. */
public final class GitHub {
  private static final int MAX_SUMMARISED = 50;
  private static final Pattern LOCATED = Pattern.compile("(.+?):(\\d+):\\d+: (.*)");

  private GitHub() {}

  /**
   * Workflow commands. {@code inRepository} turns a file's name into its path from the repository's
   * root.
   */
  public static List<String> annotations(RunResult run, UnaryOperator<String> inRepository) {
    Stream<String> mistakes =
        run.message().stream()
            .flatMap(String::lines)
            .map(LOCATED::matcher)
            .filter(Matcher::matches)
            .map(
                mistake ->
                    command(
                        "error",
                        inRepository.apply(mistake.group(1)),
                        mistake.group(2),
                        "hivecheck",
                        mistake.group(3)));
    Stream<String> checks =
        notPassed(run)
            .map(
                check ->
                    command(
                        check.status() == Status.WARNED ? "warning" : "error",
                        inRepository.apply(check.info().at().file()),
                        String.valueOf(check.info().at().line()),
                        check.info().id(),
                        String.join("\n", CheckText.details(check))));
    return Stream.concat(mistakes, checks).toList();
  }

  private static String command(
      String level, String file, String line, String title, String message) {
    UnaryOperator<String> data =
        text -> Words.printable(text).replace("%", "%25").replace("\n", "%0A");
    UnaryOperator<String> property =
        text -> data.apply(text).replace(":", "%3A").replace(",", "%2C");
    return "::%s file=%s,line=%s,title=%s::%s"
        .formatted(level, property.apply(file), line, property.apply(title), data.apply(message));
  }

  /** Markdown, with all of the user's text in HTML blocks, where none of it is markup. */
  public static String summary(RunResult run) {
    Stream<String> blocks =
        Stream.concat(
            run.message().stream(),
            notPassed(run)
                .limit(MAX_SUMMARISED)
                .map(
                    check ->
                        CheckText.title(check)
                            + "\n"
                            + String.join("\n", CheckText.details(check))));
    return "### hivecheck: "
        + (run.checks().isEmpty() ? "error" : CheckText.summary(run))
        + "\n\n"
        + blocks
            .map(
                text ->
                    "<pre>" + StringEscapeUtils.escapeXml10(Words.printable(text)) + "</pre>\n\n")
            .collect(joining());
  }

  private static Stream<CheckResult> notPassed(RunResult run) {
    return run.checks().stream().filter(check -> check.status() != Status.PASSED);
  }
}
