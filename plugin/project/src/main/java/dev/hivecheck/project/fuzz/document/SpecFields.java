package dev.hivecheck.project.fuzz.document;

import static java.util.Objects.requireNonNull;

import dev.hivecheck.compare.ColumnRule;
import dev.hivecheck.compare.EachStep;
import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.RowFilter;
import dev.hivecheck.compare.RowRule;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.plan.Comparison;
import dev.hivecheck.core.plan.SourceCheck;
import dev.hivecheck.core.spec.Check;
import dev.hivecheck.core.spec.Source;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.core.sql.Sql;
import dev.hivecheck.project.fuzz.job.Intake;
import dev.hivecheck.project.fuzz.job.Job;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds to a row the fields that one job's spec names. */
final class SpecFields {
  private final Field row;
  private final Job job;
  private final Intake intake;
  private final boolean checked;
  private final Set<Filter> filters = new LinkedHashSet<>();

  /** The arrays of {@code each}, the outermost first. */
  private final List<Field> arrays = new ArrayList<>();

  /** {@code checked} is false for a job that the documents only pass through on their way. */
  SpecFields(Field row, Job job, Intake intake, boolean checked) {
    this.row = row;
    this.job = job;
    this.intake = intake;
    this.checked = checked;
  }

  /** Returns the job's filters. */
  Set<Filter> add() {
    for (Job.Compared check : job.checks()) {
      Optional<Field> document = check.json().flatMap(this::read);
      document.ifPresent(field -> field.isDocument = true);
      arrays.clear();
      if (check.planned() instanceof SourceCheck ofSource) {
        document.ifPresent(field -> addRows(field, ofSource.rule()));
        addCopies(ofSource);
      }
      document.ifPresent(field -> addValues(field, check.comparison()));
    }
    addKeyColumns();
    job.versionColumns()
        .forEach(
            column -> read(column.sql()).ifPresent(field -> field.roles.add(Field.Role.VERSION)));
    return filters;
  }

  private Optional<Field> read(String sql) {
    return Optional.ofNullable(intake.places().get(sql)).map(row::at);
  }

  private void addRows(Field document, ReconcileRule rule) {
    RowRule rows = rule.rows();
    for (EachStep step : rows.each()) {
      Field array = find(document, step.path()).orElseThrow();
      array.child(Field.ELEMENT);
      check(array, List.of());
      // Rows double with each level.
      array.length = arrays.size() < 3 ? array.length : 1;
      arrays.add(array);
      step.filters().forEach(filter -> addFilter(document, filter));
    }
    Stream.concat(rows.documentFilters().stream(), rows.rowFilters().stream())
        .forEach(filter -> addFilter(document, filter));
    for (ReconcileRule.KeyPart part : rule.key()) {
      fieldsOf(document, part.rule(), JsonPath.ROOT)
          .forEach(
              field -> {
                send(
                    field,
                    requireNonNull(part.rule()),
                    job.table().target().schema().find(part.name()).orElseThrow());
                field.roles.add(Field.Role.KEY);
              });
    }
    for (ColumnRule version : rows.latest()) {
      fieldsOf(document, version, JsonPath.ROOT)
          .forEach(
              field -> {
                field.destinations.add(
                    new Destination(
                        requireNonNull(version), DataType.parse("string"), false, List.of()));
                field.roles.add(Field.Role.VERSION);
              });
    }
  }

  /** Of the cases that {@code keep} lists, a plain document meets the first. */
  private void addFilter(Field document, RowFilter filter) {
    List<Map<Field, Optional<String>>> cases = new ArrayList<>();
    for (List<RowFilter.Term> terms : filter.cases()) {
      Map<Field, Optional<String>> wanted = new LinkedHashMap<>();
      terms.forEach(
          term ->
              find(document, term.path())
                  .ifPresent(field -> wanted.put(field, addTerm(field, term, filter.drops()))));
      cases.add(wanted);
    }
    if (!filter.drops()) {
      cases
          .get(0)
          .forEach(
              (field, value) ->
                  field.fixed =
                      value.map(text -> Json.scalar(Json.Type.STRING, text)).orElse(Json.NULL));
    }
    filters.add(new Filter(cases));
  }

  /** Returns a value that meets the term; none if only a missing key does. */
  private Optional<String> addTerm(Field field, RowFilter.Term term, boolean drops) {
    List<String> values = term.values().texts().stream().filter(Objects::nonNull).toList();
    check(field, List.of());
    field.roles.add(Field.Role.REQUIRED);
    field.listed.addAll(values);
    field.dropped.addAll(drops ? values : List.of());
    return values.stream().findFirst();
  }

  private void addValues(Field document, Comparison comparison) {
    if (comparison.expected() instanceof Expected.JsonObject object) {
      fieldsOf(document, ColumnRule.of("", object.path()), JsonPath.ROOT)
          .forEach(
              field -> {
                send(field, Destination.NO_STEPS, comparison.columns().get(0));
                field.ignoredKeys.addAll(object.ignoredKeys());
              });
    } else if (comparison.expected() instanceof Expected.JsonColumns json) {
      for (int i = 0; i < json.columns().size(); i++) {
        ColumnRule rule = json.columns().get(i);
        Column column = comparison.columns().get(i);
        fieldsOf(document, rule, json.path())
            .forEach(
                field -> {
                  send(field, rule, column);
                  field
                      .andAncestors()
                      .skip(1)
                      .forEach(around -> around.isClosed |= json.isComplete());
                });
      }
    }
  }

  private void addCopies(SourceCheck check) {
    for (int i = 0; i < check.originals().size(); i++) {
      Column copy = check.comparison().columns().get(i);
      read(check.originals().get(i).sql())
          .ifPresent(field -> send(field, Destination.NO_STEPS, copy));
    }
  }

  /** Without a source no check compares the key, but it must fit its columns all the same. */
  private void addKeyColumns() {
    List<Source.Part> parts = job.source().map(Source::key).orElse(List.of());
    for (int i = 0; i < job.table().key().size(); i++) {
      Column column = job.table().key().get(i);
      if (parts.isEmpty()) {
        read(column.sql())
            .ifPresent(field -> field.destinations.add(Destination.of(column.type())));
      } else if (parts.get(i).rule().isEmpty()) {
        read(Sql.name(parts.get(i).text().value()))
            .ifPresent(field -> send(field, Destination.NO_STEPS, column));
      }
    }
    intake.keys().forEach(place -> row.at(place).roles.add(Field.Role.KEY));
  }

  private void send(Field field, ColumnRule rule, Column column) {
    List<String> only =
        job.item().table().target().listed(column.name()).stream().map(Text::value).toList();
    field.destinations.add(new Destination(rule, column.type(), column.partition(), only));
    check(field, List.of(column.name()));
    if (column.type().is(CellType.STRING) && rule.steps().isEmpty()) {
      field.castTo = intake.casts().get(column.name());
    }
    boolean hasRule =
        job.item().declared().checks().stream()
            .anyMatch(
                check ->
                    check instanceof Check.Rule stated
                        && Sql.mentions(stated.expect(), column.name()));
    if (hasRule || column.partition() || !only.isEmpty()) {
      field.roles.add(Field.Role.REQUIRED);
    }
  }

  private void check(Field field, List<String> columns) {
    if (checked) {
      field.roles.add(Field.Role.CHECKED);
      field.columns.addAll(columns);
    }
  }

  private Stream<Field> fieldsOf(Field document, @Nullable ColumnRule rule, JsonPath base) {
    return Stream.ofNullable(rule)
        .flatMap(own -> own.paths().stream())
        .flatMap(path -> find(document, base.resolve(path)).stream())
        .toList()
        .stream();
  }

  /** None for an index, which is no value of the document. */
  private Optional<Field> find(Field document, JsonPath path) {
    Field field = path.startsAtElement() ? arrayAt(path.signs()).child(Field.ELEMENT) : document;
    for (JsonPath.Step step : path.steps()) {
      if (step.signs() > 0 && !field.equals(arrayAt(step.signs()))) {
        field.sameLengthAs = arrayAt(step.signs());
      }
      field = field.child(step.signs() > 0 ? Field.ELEMENT : step);
    }
    return path.isIndex() ? Optional.empty() : Optional.of(field);
  }

  /** The array whose element has this many at-signs, as the innermost one counts them. */
  private Field arrayAt(int signs) {
    return arrays.get(job.source().orElseThrow().rows().each().size() - signs);
  }
}
