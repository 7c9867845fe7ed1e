package dev.hivecheck.core.report;

import static java.util.stream.Collectors.joining;

import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.Templates;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Evidence;
import dev.hivecheck.core.result.Findings;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.result.Status;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code report.html}: one file that works offline, with no script in it. */
final class HtmlReport {
  /** What a reader could not see, or could not tell from something else. */
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}\\p{Mn}&&[^ ]]");

  /** Few enough that one kind of difference does not push the next off the screen. */
  private static final int ENTRIES_UNFOLDED = 3;

  private HtmlReport() {}

  static byte[] render(RunResult run) {
    Map<String, Object> page = new HashMap<>();
    page.put("status", run.status().toString());
    page.put("summary", run.checks().isEmpty() ? "No check ran" : CheckText.summary(run));
    page.put(
        "about",
        Stream.concat(
                run.server().stream(), run.variables().entrySet().stream().map(Object::toString))
            .collect(joining(" · ")));
    page.put("message", run.message().map(Words::printable).stream().toList());
    // The grid says all that there is to say of a day that has passed.
    List<CheckResult> shown =
        run.checks().stream()
            .filter(check -> check.info().iteration().isOnce() || check.status() != Status.PASSED)
            .sorted(Comparator.comparing(CheckResult::status).reversed())
            .toList();
    Map<String, String> anchors = new HashMap<>();
    shown.forEach(check -> anchors.put(check.info().id(), "check" + anchors.size()));
    page.put(
        "grids",
        HtmlGrid.of(run.checks(), check -> Optional.ofNullable(anchors.get(check.info().id()))));
    page.put(
        "checks",
        shown.stream()
            .map(check -> check(check, anchors.getOrDefault(check.info().id(), "")))
            .toList());
    return Templates.render(HtmlReport.class, "report", page);
  }

  private static Map<String, Object> check(CheckResult check, String anchor) {
    Map<String, Object> fields = new HashMap<>();
    fields.put("anchor", anchor);
    fields.put("status", check.status().toString());
    fields.put("id", Words.printable(check.info().id()));
    fields.put(
        "about",
        Stream.concat(
                Stream.of(check.info().at().brief(), Words.seconds(check.time())),
                check.method().map(name -> name + " method").stream())
            .collect(joining(" · ")));
    Stream<String> headline =
        check
            .findings()
            .filter(found -> check.message().isEmpty())
            .map(
                found ->
                    found.differingRows() > 0
                        ? CheckText.headline(check, found)
                        : CheckText.extent(found))
            .stream();
    Stream<String> more =
        Stream.concat(
            check.provenance().map(CheckText::provenance).stream(),
            check.rowsFile().map(file -> "to see the rows: " + file).stream());
    fields.put(
        "lines",
        Stream.of(
                check.message().stream(),
                headline,
                check.findings().flatMap(Findings::note).stream(),
                more)
            .flatMap(lines -> lines)
            .map(Words::printable)
            .toList());
    fields.put(
        "kinds",
        check.findings().stream()
            .flatMap(found -> found.differences().keySet().stream().map(kind -> kind(kind, found)))
            .toList());
    return fields;
  }

  private static Map<String, Object> kind(Kind kind, Findings found) {
    long most = Collections.max(found.differences().values());
    List<Map<String, Object>> groups =
        found.evidence().stream()
            .filter(group -> group.kind() == kind)
            .map(
                group -> {
                  Map<String, Object> fields =
                      bar(
                          group
                              .entry()
                              .map(name -> visible(name.isEmpty() ? "\"\"" : name))
                              .orElse(""),
                          group.rows(),
                          most);
                  fields.put(
                      "examples",
                      group.examples().stream().limit(2).map(HtmlReport::example).toList());
                  return fields;
                })
            .toList();
    Map<String, Object> fields =
        bar(kind.toString(), found.differences().getOrDefault(kind, 0L), most);
    int shown = Math.min(ENTRIES_UNFOLDED, groups.size());
    fields.put(
        "parts",
        List.of(
            Map.of("folded", false, "groups", groups.subList(0, shown)),
            Map.of(
                "folded", shown < groups.size(), "groups", groups.subList(shown, groups.size()))));
    return fields;
  }

  private static Map<String, Object> bar(String label, long rows, long most) {
    return new HashMap<>(
        Map.of(
            "label",
            label,
            "rows",
            rows == 0 ? "" : Words.number(rows),
            "percent",
            (100 * rows + most - 1) / most));
  }

  private static Map<String, Object> example(Evidence.Example example) {
    return Map.of(
        "key",
        visible(Evidence.text(example.key())),
        "original",
        marked(example.original(), Optional.empty()),
        "expected",
        marked(example.expected(), example.actual()),
        "actual",
        marked(example.actual(), example.expected()),
        "detail",
        example.detail().orElse(""));
  }

  /** A value in three parts, of which the middle one is where it differs from the other side. */
  private static List<Map<String, Object>> marked(
      Optional<Evidence.Shown> side, Optional<Evidence.Shown> other) {
    return side.stream()
        .map(
            value -> {
              int[] own = value.display().codePoints().toArray();
              int[] others =
                  other
                      .filter(shown -> value.text().isPresent())
                      .orElse(value)
                      .display()
                      .codePoints()
                      .toArray();
              int shorter = Math.min(own.length, others.length);
              int mismatch = Arrays.mismatch(own, others);
              int start = mismatch < 0 ? shorter : mismatch;
              int end =
                  (int)
                      IntStream.range(0, shorter - start)
                          .takeWhile(i -> own[own.length - 1 - i] == others[others.length - 1 - i])
                          .count();
              return Map.<String, Object>of(
                  "before", visible(new String(own, 0, start)),
                  "differing",
                      visible(new String(own, start, own.length - start - end)).replace(' ', '␣'),
                  "after", visible(new String(own, own.length - end, end)),
                  "type", value.text().isPresent() ? value.type() : "hidden");
            })
        .toList();
  }

  private static String visible(String text) {
    return INVISIBLE
        .matcher(text)
        .replaceAll(match -> String.format("⟨U+%04X⟩", match.group().codePointAt(0)));
  }
}
