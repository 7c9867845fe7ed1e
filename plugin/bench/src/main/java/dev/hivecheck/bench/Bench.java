package dev.hivecheck.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.Words;
import dev.hivecheck.core.hive.Connector;
import dev.hivecheck.core.hive.HiveDriver;
import dev.hivecheck.core.hive.Session;
import dev.hivecheck.core.server.EmbeddedHome;
import dev.hivecheck.core.server.EmbeddedProcess;
import dev.hivecheck.core.server.Functions;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs the races whose titles match a pattern, and prints them as Markdown. Slow rivals get a tenth
 * of the rows.
 */
public record Bench(long rows, Race race, Pattern only) {
  private static final int SMALL_TABLES = 50;

  public static void main(String[] args) throws RunnerException {
    Bench bench =
        new Bench(
            Long.parseLong(args[0]), new Race(Integer.parseInt(args[1])), Pattern.compile(args[2]));
    List<Path> classPath =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getProperty("java.class.path"))
            .map(Path::of)
            .toList();
    Path silent =
        classPath.stream()
            .filter(jar -> jar.toString().contains("slf4j-nop"))
            .findFirst()
            .orElseThrow();
    try (EmbeddedHome home = EmbeddedHome.claim(Path.of("hive").toAbsolutePath());
        EmbeddedProcess server = new EmbeddedProcess(classPath, home.folder());
        Session hive =
            new Connector(
                    HiveDriver.load(classPath, silent, server.endpoint()),
                    server.endpoint(),
                    Duration.ofHours(1),
                    true,
                    (level, line) -> {},
                    Optional.empty())
                .open()) {
      Functions.defineTemporary(hive, Optional.empty());
      hive.command(
          "CREATE TEMPORARY FUNCTION walk_the_map AS '" + WalkTheMap.class.getName() + "'");
      System.out.println(
          "| Table | Way | Seconds | Ratio (least–most) | Remark |\n|---|---|---|---|---|");
      Contenders ways = new Contenders(hive, new Tables(hive, home.folder().resolve("files")));
      bench.againstRivals(ways);
      bench.atScale(ways);
    }
    if (bench.only.matcher("jmh").find()) {
      inMemory();
    }
  }

  private void againstRivals(Contenders ways) {
    long tenth = rows / 10;
    for (Shape shape :
        List.of(Shape.FLAT, Shape.MIXED, Shape.SPACED, Shape.ORDERED, Shape.WIDE_500)) {
      // Each shape has the same number of entries in all.
      long fewer = shape.entries / Shape.FLAT.entries;
      run(
          "udf: " + shape,
          rows / fewer,
          n -> List.of(ways.bareRead(shape, n), ways.check("udf", shape, n)));
      run(
          "sql: " + shape,
          tenth / fewer,
          n -> List.of(ways.method(2, shape, n), ways.check("sql", shape, n)));
    }
    run(
        "failing",
        rows,
        n ->
            Stream.of(Shape.FLAT, Shape.SOME_WRONG, Shape.ALL_WRONG)
                .map(shape -> new Contender("udf, " + shape, ways.check("udf", shape, n).run()))
                .toList());
    run(
        "rivals: flat",
        tenth,
        n ->
            List.of(
                ways.check("udf", Shape.FLAT, n),
                ways.rowModeFunction(Shape.FLAT, n),
                ways.method(3, Shape.FLAT, n),
                ways.method(1, Shape.FLAT, n)));
    run(
        "two tables",
        rows,
        n -> List.of(ways.bareReadOfBoth(Shape.FLAT, n), ways.checkAgainstSource(Shape.FLAT, n)));
    for (int keys : List.of(5, 20, 50)) {
      run(
          "columns: " + keys + " keys",
          tenth,
          n ->
              Stream.concat(
                      Stream.of(ways.checkColumns(keys, n)), ways.extractions(keys, n).stream())
                  .toList());
    }
  }

  private void atScale(Contenders ways) {
    run(
        "scale: rows",
        rows / 10,
        n ->
            List.of(
                withHeap("udf", ways.check("udf", Shape.FLAT, n)),
                withHeap("10 times the rows", ways.check("udf", Shape.FLAT, 10 * n))));
    run(
        "scale: entries",
        rows / 25,
        n ->
            List.of(
                withHeap("udf, 50 entries", ways.check("udf", Shape.WIDE_50, n)),
                withHeap("500 entries", ways.check("udf", Shape.WIDE_500, n))));
    if (only.matcher("small tables").find()) {
      List<Contender> each =
          IntStream.range(0, SMALL_TABLES)
              .mapToObj(i -> ways.check("udf", Shape.FLAT, 100 + i))
              .toList();
      new Race(1)
          .run(
              SMALL_TABLES + " small tables",
              List.of(
                  new Contender(
                      "udf",
                      () -> each.stream().map(table -> table.runOnce()).collect(joining()))));
    }
  }

  /** The warm-up is one round that is not timed. */
  private void run(String title, long size, LongFunction<List<Contender>> contenders) {
    if (only.matcher(title).find()) {
      List<Contender> ways = contenders.apply(size);
      ways.forEach(Contender::runOnce);
      race.run(title + ", " + Words.count(size, "row"), ways);
    }
  }

  private static Contender withHeap(String name, Contender contender) {
    return new Contender(
        name,
        () -> {
          contender.runOnce();
          ManagementFactory.getMemoryMXBean().gc();
          return "client's heap "
              + (ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20)
              + " MB";
        });
  }

  @SuppressWarnings("rawtypes") // JMH's own signatures.
  private static void inMemory() throws RunnerException {
    System.out.println(
        "\n| JMH | Shape | Nanoseconds a row | Bytes allocated a row |\n|---|---|---|---|");
    OptionsBuilder options = new OptionsBuilder();
    options
        .include(ComparatorBench.class.getName())
        .addProfiler(GCProfiler.class)
        .verbosity(VerboseMode.SILENT);
    new Runner(options.build())
        .run()
        .forEach(
            run -> {
              Result time = run.getPrimaryResult();
              double bytes =
                  requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
              System.out.printf(
                  Locale.ROOT,
                  "| %s | %s | %.0f ± %.0f | %.0f |%n",
                  time.getLabel(),
                  run.getParams().getParam("shape").toLowerCase(Locale.ROOT),
                  time.getScore(),
                  time.getScoreError(),
                  bytes);
            });
  }
}
