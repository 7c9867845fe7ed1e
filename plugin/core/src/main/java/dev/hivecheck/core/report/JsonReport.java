package dev.hivecheck.core.report;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.core.common.JsonFiles;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.Evidence;
import dev.hivecheck.core.result.Findings;
import dev.hivecheck.core.result.Provenance;
import dev.hivecheck.core.result.RowFiles;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.result.Status;
import dev.hivecheck.core.spec.Iteration;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** {@code report.json}. Users store it, so fields may be added but never changed. */
record JsonReport(
    int formatVersion,
    String module,
    Status status,
    @Nullable String message,
    @Nullable String server,
    Map<String, String> vars,
    List<CheckJson> checks) {
  private static final int FORMAT_VERSION = 1;

  /**
   * As much as is read back, of this or an earlier release's. A file that lacks a required field is
   * another tool's.
   */
  record Stored(
      @JsonProperty(required = true) int formatVersion,
      @Nullable String module,
      @JsonProperty(required = true) String status,
      @JsonProperty(required = true) Map<String, String> vars,
      @JsonProperty(required = true) List<StoredCheck> checks) {}

  record StoredCheck(
      String id,
      @Nullable Map<String, String> forEach,
      String status,
      @Nullable List<String> columns,
      @Nullable List<String> writtenBy,
      @Nullable Map<String, Long> differences,
      @Nullable List<String> differingColumns) {
    Reports.LastCheck read() {
      return new Reports.LastCheck(
          id,
          StringUtils.removeEnd(id, new Iteration(requireNonNullElse(forEach, Map.of())).suffix()),
          Status.valueOf(status.toUpperCase(Locale.ROOT)),
          columns,
          requireNonNullElse(writtenBy, List.of()),
          requireNonNullElse(differences, Map.of()),
          differingColumns);
    }
  }

  record CheckJson(
      String id,
      @Nullable Map<String, String> forEach,
      Status status,
      @Nullable String message,
      String spec,
      int line,
      List<String> columns,
      @Nullable String method,
      BigDecimal seconds,
      @Nullable List<String> writtenBy,
      @Nullable List<String> feeds,
      @Nullable String rowsFile,
      @Nullable String rowsSheet,
      @JsonUnwrapped @Nullable FindingsJson findings) {
    static CheckJson of(CheckResult check) {
      return new CheckJson(
          check.info().id(),
          check.info().iteration().isOnce()
              ? null
              : new TreeMap<>(check.info().iteration().values()),
          check.status(),
          check.message().orElse(null),
          check.info().at().file(),
          check.info().at().line(),
          check.info().subject().columns(),
          check.method().orElse(null),
          BigDecimal.valueOf(check.time().toMillis(), 3),
          check
              .provenance()
              .map(known -> known.writtenBy().stream().map(Location::toString).toList())
              .orElse(null),
          check.provenance().map(Provenance::feeds).orElse(null),
          check.rowFiles().map(RowFiles::scriptName).orElse(null),
          check.rowFiles().flatMap(RowFiles::sheetName).orElse(null),
          check.findings().map(FindingsJson::of).orElse(null));
    }
  }

  record FindingsJson(
      long rows,
      long entries,
      @Nullable Long leftOut,
      long differingRows,
      long clientRows,
      @Nullable String sourceChecksum,
      @Nullable String targetChecksum,
      Map<Kind, Long> differences,
      List<String> differingColumns,
      @Nullable String note,
      List<SampleJson> samples) {
    static FindingsJson of(Findings found) {
      return new FindingsJson(
          found.rows(),
          found.entries().orElse(0),
          found.leftOut().isPresent() ? Long.valueOf(found.leftOut().getAsLong()) : null,
          found.differingRows(),
          found.clientRows(),
          found.checksums().map(sums -> CheckText.hex(sums.source())).orElse(null),
          found.checksums().map(sums -> CheckText.hex(sums.target())).orElse(null),
          found.differences(),
          found.differingColumns(),
          found.note().orElse(null),
          found.evidence().stream()
              .flatMap(
                  group -> group.examples().stream().map(example -> SampleJson.of(group, example)))
              .toList());
    }
  }

  record SampleJson(
      Map<String, @Nullable String> key,
      Kind kind,
      @Nullable String entry,
      @JsonUnwrapped @Nullable OriginalJson json,
      @JsonUnwrapped @Nullable ExpectedJson source,
      @JsonUnwrapped @Nullable ActualJson target,
      @Nullable String detail,
      long rows) {
    static SampleJson of(Evidence group, Evidence.Example example) {
      return new SampleJson(
          example.key(),
          group.kind(),
          group.entry().orElse(null),
          example.original().map(value -> new OriginalJson(text(value), value.type())).orElse(null),
          example.expected().map(value -> new ExpectedJson(text(value), value.type())).orElse(null),
          example.actual().map(value -> new ActualJson(text(value), value.type())).orElse(null),
          example.detail().orElse(null),
          group.rows());
    }

    private static @Nullable String text(Evidence.Shown value) {
      return value.type().equals("null") ? null : value.display();
    }
  }

  /** A side that has no value is left out; one whose value is null says so. */
  @JsonInclude(JsonInclude.Include.ALWAYS)
  record ExpectedJson(@Nullable String expected, String expectedType) {}

  @JsonInclude(JsonInclude.Include.ALWAYS)
  record OriginalJson(@Nullable String original, String originalType) {}

  @JsonInclude(JsonInclude.Include.ALWAYS)
  record ActualJson(@Nullable String actual, String actualType) {}

  static byte[] render(RunResult run, String module) {
    return JsonFiles.write(
        new JsonReport(
            FORMAT_VERSION,
            module,
            run.status(),
            run.message().orElse(null),
            run.server().orElse(null),
            run.variables(),
            run.checks().stream().map(CheckJson::of).toList()));
  }
}
