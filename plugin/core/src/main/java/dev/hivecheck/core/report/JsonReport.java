package dev.hivecheck.core.report;

import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Evidence;
import dev.hivecheck.core.result.Findings;
import dev.hivecheck.core.result.RunResult;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code report.json}. Users store it, so fields may be added but never changed. */
final class JsonReport {
  private static final int FORMAT_VERSION = 1;

  private JsonReport() {}

  static byte[] render(RunResult run, String module) {
    Map<String, Object> report = new LinkedHashMap<>();
    report.put("formatVersion", FORMAT_VERSION);
    report.put("module", module);
    report.put("status", run.status());
    run.message().ifPresent(message -> report.put("message", message));
    run.server().ifPresent(server -> report.put("server", server));
    report.put("vars", run.variables());
    report.put("checks", run.checks().stream().map(JsonReport::check).toList());
    return JsonWriter.pretty(report);
  }

  private static Map<String, Object> check(CheckResult check) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("id", check.heading().id());
    fields.put("status", check.status());
    check.message().ifPresent(message -> fields.put("message", message));
    fields.put("spec", check.heading().at().file());
    fields.put("line", check.heading().at().line());
    check.method().ifPresent(method -> fields.put("method", method));
    fields.put("seconds", BigDecimal.valueOf(check.time().toMillis(), 3));
    check
        .provenance()
        .ifPresent(
            known -> {
              fields.put("writtenBy", known.writtenBy());
              fields.put("feeds", known.feeds());
            });
    check.rowsFile().ifPresent(file -> fields.put("rowsFile", file));
    check.findings().ifPresent(found -> putFindings(found, fields));
    return fields;
  }

  private static void putFindings(Findings found, Map<String, Object> fields) {
    fields.put("rows", found.rows());
    fields.put("entries", found.entries().orElse(0));
    fields.put("differingRows", found.differingRows());
    fields.put("clientRows", found.clientRows());
    found
        .checksums()
        .ifPresent(
            sums -> {
              fields.put("sourceChecksum", CheckText.hex(sums.source()));
              fields.put("targetChecksum", CheckText.hex(sums.target()));
            });
    fields.put("differences", found.differences());
    found.note().ifPresent(note -> fields.put("note", note));
    fields.put(
        "samples",
        found.evidence().stream()
            .flatMap(group -> group.examples().stream().map(example -> sample(group, example)))
            .toList());
  }

  private static Map<String, @Nullable Object> sample(Evidence group, Evidence.Example example) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("key", example.key());
    fields.put("kind", group.kind());
    group.entry().ifPresent(entry -> fields.put("entry", entry));
    example.expected().ifPresent(value -> putValue("expected", value, fields));
    example.actual().ifPresent(value -> putValue("actual", value, fields));
    example.detail().ifPresent(detail -> fields.put("detail", detail));
    fields.put("rows", group.rows());
    return fields;
  }

  private static void putValue(
      String side, Evidence.Shown value, Map<String, @Nullable Object> fields) {
    fields.put(side, value.type().equals("null") ? null : value.display());
    fields.put(side + "Type", value.type());
  }
}
