package dev.hivecheck.project.fuzz.job;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.engine.sandbox.ParsedStatement;
import dev.hivecheck.core.engine.sandbox.Step;
import dev.hivecheck.core.setup.Setup;
import dev.hivecheck.core.setup.SetupScript;
import dev.hivecheck.core.sql.TableName;
import dev.hivecheck.project.setup.Slice;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** The part of a setup that one job needs, with documents in place of one table's rows. */
public final class Replay {
  /** A statement has failed. */
  public static final class FailedStatement extends HivecheckException {
    private final transient Location at;

    private FailedStatement(HivecheckException error, Location at) {
      super(at.strippedFrom(error.getMessage()));
      this.at = at;
    }

    public Location at() {
      return at;
    }
  }

  private final Recording recording;
  private final TableName fed;
  private final List<ParsedStatement> statements;
  private final BitSet kept;
  private final Set<String> tables;

  /**
   * {@code read} are the tables that the job's checks read, and {@code fed} takes the documents.
   */
  Replay(Recording recording, List<TableName> read, TableName fed) {
    this.recording = recording;
    this.fed = fed;
    this.statements = recording.statements().stream().map(this::unlessItFillsTheFed).toList();
    List<String> wanted =
        Stream.concat(read.stream(), Stream.of(fed)).map(TableName::toString).toList();
    this.kept = Slice.of(statements, wanted);
    this.tables =
        Stream.concat(
                wanted.stream(),
                statements()
                    .flatMap(
                        statement ->
                            Stream.concat(statement.needs(), statement.outputs().stream())))
            .collect(toSet());
  }

  /** One that rewrites the table from its own rows is a job, and stays. */
  private ParsedStatement unlessItFillsTheFed(ParsedStatement statement) {
    boolean fills =
        statement.outputs().equals(List.of(fed.toString()))
            && !statement.createsName()
            && !statement.inputs().contains(fed.toString());
    return fills
        ? ParsedStatement.bare(
            new Step.Run("", statement.step().at()),
            statement.script(),
            ParsedStatement.Type.OTHER,
            statement.database(),
            Optional.empty())
        : statement;
  }

  Stream<ParsedStatement> statements() {
    return kept.stream().mapToObj(statements::get);
  }

  /**
   * The step that loads the fed table from a file with no rows, which {@code verify} would refuse.
   */
  public Optional<Location> emptyFixture() {
    return recording
        .fixtureOf(fed)
        .filter(fixture -> !fixture.hasRows())
        .map(fixture -> fixture.step().at());
  }

  /** Where the fed table is created. */
  public Optional<Location> definition() {
    return statements()
        .filter(statement -> statement.creates() && statement.outputs().contains(fed.toString()))
        .map(statement -> statement.step().at())
        .findFirst();
  }

  /** Whether the job needs a table, be it only by way of others. */
  public boolean involves(TableName table) {
    return tables.contains(table.toString());
  }

  /** The tables besides the fed one that the job reads, and no query fills. */
  public List<String> otherInputs() {
    Set<String> made =
        statements()
            .filter(statement -> !statement.inputs().isEmpty())
            .flatMap(statement -> statement.outputs().stream())
            .collect(toSet());
    return statements()
        .flatMap(statement -> statement.inputs().stream())
        .filter(table -> !made.contains(table) && !table.equals(fed.toString()))
        .distinct()
        .toList();
  }

  /**
   * Runs it in an empty warehouse. {@code feed} is called where the spec loads that table, or else
   * before it is first read.
   */
  public void run(Setup setup, Runnable feed) {
    setup.sandbox().empty();
    Optional<Recording.Fixture> replaced = recording.fixtureOf(fed);
    int feedAt = replaced.isPresent() ? -1 : firstReader();
    int start = 0;
    for (Recording.Part part : recording.parts()) {
      if (part instanceof Recording.Statements script) {
        run(
            script,
            start,
            setup,
            place -> {
              if (place == feedAt) {
                feed.run();
              }
            });
        start += script.parsed().size();
      } else if (replaced.equals(Optional.of(part))) {
        feed.run();
      } else if (part instanceof Recording.Fixture other
          && other.hasRows()
          && involves(other.table())
          && !other.table().equals(fed)) {
        setup.load(other.step());
      }
    }
    if (feedAt == statements.size()) {
      feed.run();
    }
  }

  /** Another table may read the same files, so failing a query of this one, the last will do. */
  private int firstReader() {
    List<Integer> queries =
        kept.stream()
            .filter(
                place ->
                    !statements.get(place).inputs().isEmpty()
                        && statements.get(place).type() != ParsedStatement.Type.CREATE)
            .boxed()
            .toList();
    return queries.stream()
        .filter(place -> statements.get(place).inputs().contains(fed.toString()))
        .findFirst()
        .orElse(queries.isEmpty() ? statements.size() : queries.get(queries.size() - 1));
  }

  private void run(Recording.Statements script, int start, Setup setup, IntConsumer before) {
    if (kept.get(start, start + script.parsed().size()).isEmpty()) {
      return;
    }
    AtomicInteger next = new AtomicInteger(start);
    SetupScript.Reader reader =
        run ->
            script
                .script()
                .reader()
                .read(
                    step -> {
                      int place = next.getAndIncrement();
                      if (kept.get(place)) {
                        before.accept(place);
                        try {
                          run.accept(step);
                        } catch (HivecheckException e) {
                          throw new FailedStatement(e, step.at());
                        }
                      }
                    });
    setup.run(new SetupScript(script.script().name(), reader));
  }
}
