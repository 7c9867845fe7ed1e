package dev.hivecheck.project.fuzz.document;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.spec.Trap;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.project.fuzz.job.Intake;
import dev.hivecheck.project.fuzz.job.Job;
import dev.hivecheck.project.fuzz.job.UnfeedableException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes one job's documents. The same request and seed give the same ones. */
public final class Documents {
  /**
   * What is known of a job.
   *
   * @param upstream the spec's other jobs that the documents pass through on their way
   * @param holdsDocuments whether the fed table's own SerDe makes columns of each line
   */
  public record Request(
      Job job,
      Intake intake,
      Map<Job, Intake> upstream,
      Fixtures fixtures,
      boolean holdsDocuments) {}

  /** A smaller form of a document, and the same without its trap, which a job must pass. */
  public record Reduction(Document smaller, Document control) {}

  private final Request request;
  private final Template template;
  private final Serials serials;

  /** Those with the same text are one, since their rows could not be told apart. */
  private final Map<List<String>, Document> controls = new HashMap<>();

  public Documents(Request request, String seed, Serials serials) {
    this.request = request;
    this.template = new Template(request, new Random(Digest.of(seed)));
    this.serials = serials;
    request.fixtures().rows().forEach(row -> serials.avoid(row.text()));
  }

  /** That of the fed table, which they all go into. */
  public Map<String, String> partition() {
    return template.partition;
  }

  /** The values that they have because a spec or a script names them. */
  public Set<String> literals() {
    return template
        .row
        .flatten()
        .flatMap(
            field ->
                Stream.concat(
                    field.listed.stream(), Stream.ofNullable(field.fixed).map(Json::text)))
        .collect(toSet());
  }

  public Document plain() {
    DocumentWriter writer = writer(Mutation.NONE, DocumentWriter.Extent.WHOLE);
    return writer
        .write(this::asLine)
        .orElseThrow(
            () ->
                new UnfeedableException(
                    "no value was found for "
                        + Words.quoted(writer.misfit().name())
                        + " that fits all its columns and their steps; put one in a fixture"));
  }

  /** In the order of their traps. */
  public List<Document> trapped() {
    Set<List<String>> seen = new HashSet<>();
    return new Mutations(template, request.job())
        .all().stream()
            .flatMap(mutation -> write(mutation, DocumentWriter.Extent.WHOLE).stream())
            // Two traps may give one document, whose rows could not be told apart.
            .filter(document -> seen.add(document.lines()))
            .toList();
  }

  /**
   * The smallest first.
   *
   * @param columns those that the document has spoilt
   * @param failing all that have failed. They tell what a smaller one must keep, or it would fail
   *     for another reason.
   */
  public List<Reduction> reductions(
      Document document, List<String> columns, Collection<Document> failing) {
    Set<Field> kept =
        template
            .row
            .flatten()
            .filter(
                field ->
                    field.is(Field.Role.KEY)
                        || field.is(Field.Role.REQUIRED)
                        || field.is(Field.Role.VERSION)
                        || (field.is(Field.Role.CHECKED)
                            && field.isArray()
                            && field.columns.isEmpty()))
            .collect(toCollection(HashSet::new));
    failing.stream()
        .filter(other -> other.trap() == Trap.MISSING_KEY)
        .forEach(other -> kept.addAll(other.mutation.edits().keySet()));
    boolean single = failing.stream().noneMatch(other -> other.trap() == Trap.SINGLE_ELEMENT);

    Map<Field, Edit> edits = document.mutation.edits();

    Mutation mutation =
        edits.keySet().stream()
            .filter(
                field ->
                    document.mutation.isShared() && !Collections.disjoint(field.columns, columns))
            .findFirst()
            .map(
                field ->
                    new Mutation(document.trap(), Map.of(field, requireNonNull(edits.get(field)))))
            .orElse(document.mutation);
    mutation.edits().forEach((field, edit) -> needed(field, edit).forEach(kept::add));
    Set<Field> withSpoilt = new HashSet<>(kept);
    template
        .row
        .flatten()
        .filter(field -> !columns.isEmpty() && field.columns.contains(columns.get(0)))
        .forEach(withSpoilt::add);
    Set<Field> labelled = new HashSet<>(kept);
    template.row.flatten().filter(field -> field.is(Field.Role.LABEL)).forEach(labelled::add);
    Set<Field> named =
        template
            .row
            .flatten()
            .filter(field -> !field.roles.isEmpty() || !field.destinations.isEmpty())
            .collect(toSet());

    return Stream.of(
            extent(kept, single),
            extent(withSpoilt, single),
            extent(withSpoilt, false),
            extent(labelled, single),
            extent(labelled, false),
            extent(named, single),
            extent(named, false))
        .flatMap(
            extent ->
                write(mutation, extent)
                    .flatMap(
                        smaller ->
                            write(Mutation.NONE, extent)
                                .map(
                                    control ->
                                        new Reduction(
                                            smaller,
                                            controls.computeIfAbsent(
                                                control.lines(), first -> control))))
                    .stream())
        .filter(reduction -> reduction.smaller().size() < document.size())
        .collect(
            toMap(
                reduction -> reduction.smaller().size(),
                reduction -> reduction,
                (first, same) -> first,
                TreeMap::new))
        .values()
        .stream()
        .toList();
  }

  /** The control has what a value replaces, and a map an entry to copy. */
  private static Stream<Field> needed(Field field, Edit edit) {
    if (edit instanceof Edit.Entry) {
      return Stream.of(field.lastEntry());
    }
    return edit instanceof Edit.Value ? field.flatten() : Stream.of(field);
  }

  private DocumentWriter.Extent extent(Set<Field> fields, boolean singleElements) {
    Set<Field> all =
        Stream.concat(
                fields.stream(),
                template.row.children.values().stream().filter(column -> column.wrapping != null))
            .flatMap(Field::andAncestors)
            .collect(toSet());
    return new DocumentWriter.Extent(all::contains, singleElements);
  }

  private Optional<Document> write(Mutation mutation, DocumentWriter.Extent extent) {
    return writer(mutation, extent).write(this::asLine);
  }

  private DocumentWriter writer(Mutation mutation, DocumentWriter.Extent extent) {
    return new DocumentWriter(template, mutation, extent, serials.next());
  }

  /**
   * A table of one string takes a document whole, which is easier to read; unless it could be taken
   * for a row.
   */
  private String asLine(String row) {
    List<Column> stored =
        request.intake().table().columns().stream().filter(column -> !column.partition()).toList();
    Field only = template.row.children.get(JsonPath.Step.ofKey(stored.get(0).name()));
    boolean isRaw =
        stored.size() == 1
            && only != null
            && only.wrapping != null
            && !request.holdsDocuments()
            && only.children.values().stream()
                .noneMatch(
                    member -> !only.isArray() && member.name().equalsIgnoreCase(only.name()));
    return isRaw ? JsonReader.readValid(row).member(stored.get(0).name()).text() : row;
  }
}
