package dev.hivecheck.project.fuzz.judge;

import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Totals;
import dev.hivecheck.compare.tally.Kind;
import dev.hivecheck.compare.tally.Tally;
import dev.hivecheck.core.method.Measurements;
import dev.hivecheck.core.plan.Comparison;
import dev.hivecheck.core.plan.PairCheck;
import dev.hivecheck.core.plan.PlannedCheck;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.result.Disclosure;
import dev.hivecheck.core.result.Evidence;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.project.fuzz.document.Document;
import dev.hivecheck.project.fuzz.job.Job;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fetches the rows that a job has made, and has the comparator judge them document by document. */
public record DocumentJudge(Job job, boolean showValues) {
  public Trial judge(List<Document> documents, TableRows.Reader reader) {
    Owners owners = new Owners(documents);
    Map<Optional<Document>, List<Totals>> totals =
        job.source().isPresent()
            ? new MatchedDocuments(checks(SourceCheck.class), owners).compare(reader)
            : PairedDocuments.compare(checks(PairCheck.class), owners, reader);
    Map<Document, Long> rows = new HashMap<>();
    Map<Document, Fault> faults = new LinkedHashMap<>();
    for (Document document : documents) {
      Optional<List<Totals>> own = Optional.ofNullable(totals.get(Optional.of(document)));
      own.ifPresent(found -> rows.put(document, found.get(0).rows()));
      own.flatMap(this::fault)
          .ifPresent(fault -> faults.put(document, fault.focusedOn(document.columns())));
    }
    return new Trial(
        rows,
        faults,
        Optional.ofNullable(totals.get(Optional.empty())).flatMap(this::fault),
        gaps(totals.values()));
  }

  private <T extends PlannedCheck> List<T> checks(Class<T> kind) {
    return job.checks().stream().map(check -> kind.cast(check.planned())).toList();
  }

  /** A check that {@code only} leaves out has its say in which rows meet, and no more. */
  private IntStream wanted() {
    return IntStream.range(0, job.checks().size())
        .filter(i -> job.item().wants(job.checks().get(i).planned().info()));
  }

  private Optional<Fault> fault(List<Totals> totals) {
    List<Evidence> evidence = new ArrayList<>();
    Set<String> columns = new LinkedHashSet<>();
    boolean warnOnly = true;
    for (int i : wanted().toArray()) {
      Job.Compared check = job.checks().get(i);
      Tally tally = totals.get(i).tally();
      Disclosure disclosure =
          new Disclosure(
              job.table().key().stream().map(Column::name).toList(),
              check.planned().names(),
              showValues);
      for (Kind kind : tally.rowsByKind().keySet()) {
        for (Tally.Group group : tally.groups(kind)) {
          Evidence found = Evidence.of(group, disclosure);
          evidence.add(found);
          found
              .entry()
              .ifPresent(entry -> columnsOf(entry, check.comparison()).forEach(columns::add));
        }
      }
      warnOnly &= tally.differingRows() == 0 || check.planned().info().leniency().warnOnly();
    }
    return evidence.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Fault(
                evidence, List.copyOf(columns), Optional.empty(), Optional.empty(), warnOnly));
  }

  /** An entry is a column, or a key of the one column that is compared. */
  private static Stream<String> columnsOf(String entry, Comparison comparison) {
    return comparison.columns().stream()
        .map(Column::name)
        .filter(name -> name.equals(entry) || comparison.expected() instanceof Expected.JsonObject);
  }

  private List<String> gaps(Collection<List<Totals>> documents) {
    return wanted()
        .filter(i -> !job.checks().get(i).planned().info().allows(Kind.EMPTY))
        .mapToObj(
            i ->
                Measurements.of(
                    job.checks().get(i).comparison(),
                    documents.stream()
                        .map(totals -> totals.get(i))
                        .reduce(new Totals(), Totals::add),
                    0))
        .flatMap(measured -> measured.gaps().stream())
        .toList();
  }
}
