package dev.hivecheck.project.fuzz.document;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.sql.Column;
import dev.hivecheck.project.fuzz.job.Intake;
import dev.hivecheck.project.fuzz.job.Job;
import dev.hivecheck.project.fuzz.job.UnfeedableException;
import java.util.Collection;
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
   * The smallest first. {@code spoilt} are the columns that the document has failed in, and {@code
   * failing} all documents that have.
   */
  public List<Reduction> reductions(
      Document document, List<String> spoilt, Collection<Document> failing) {
    Mutation mutation = Reductions.narrowed(document.mutation, spoilt);
    Map<Integer, Reduction> bySize = new TreeMap<>();
    new Reductions(template.row, failing)
        .extents(mutation, spoilt)
        .forEach(
            extent ->
                write(mutation, extent)
                    .filter(smaller -> smaller.size() < document.size())
                    .ifPresent(
                        smaller ->
                            control(extent)
                                .ifPresent(
                                    control ->
                                        bySize.putIfAbsent(
                                            smaller.size(), new Reduction(smaller, control)))));
    return List.copyOf(bySize.values());
  }

  private Optional<Document> control(DocumentWriter.Extent extent) {
    return write(Mutation.NONE, extent)
        .map(control -> controls.computeIfAbsent(control.lines(), first -> control));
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
