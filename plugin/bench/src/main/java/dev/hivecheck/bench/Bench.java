package dev.hivecheck.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.engine.Session;
import dev.hivecheck.core.engine.hive.FunctionJar;
import dev.hivecheck.core.engine.hive.embedded.EmbeddedHome;
import dev.hivecheck.core.engine.hive.embedded.EmbeddedProcess;
import dev.hivecheck.core.engine.hive.jdbc.Connector;
import dev.hivecheck.core.engine.hive.jdbc.HiveDriver;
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
      FunctionJar.defineTemporary(hive, Optional.empty());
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
    for (Dataset dataset :
        List.of(Dataset.FLAT, Dataset.MIXED, Dataset.SPACED, Dataset.ORDERED, Dataset.WIDE_500)) {
      // Each dataset has the same number of entries in all.
      long fewer = dataset.entries / Dataset.FLAT.entries;
      run(
          "udf: " + dataset,
          rows / fewer,
          n -> List.of(ways.bareRead(dataset, n), ways.check("udf", dataset, n)));
      run(
          "sql: " + dataset,
          tenth / fewer,
          n -> List.of(ways.method(2, dataset, n), ways.check("sql", dataset, n)));
    }
    run(
        "failing",
        rows,
        n ->
            Stream.of(Dataset.FLAT, Dataset.SOME_WRONG, Dataset.ALL_WRONG)
                .map(
                    dataset ->
                        new Contender("udf, " + dataset, ways.check("udf", dataset, n).run()))
                .toList());
    run(
        "rivals: flat",
        tenth,
        n ->
            List.of(
                ways.check("udf", Dataset.FLAT, n),
                ways.rowModeFunction(Dataset.FLAT, n),
                ways.method(3, Dataset.FLAT, n),
                ways.method(1, Dataset.FLAT, n)));
    run(
        "two tables",
        rows,
        n ->
            List.of(
                ways.bareReadOfBoth(Dataset.FLAT, n), ways.checkAgainstSource(Dataset.FLAT, n)));
    run("conversions", rows / 40 * 12, ways::shipments);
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
                withHeap("udf", ways.check("udf", Dataset.FLAT, n)),
                withHeap("10 times the rows", ways.check("udf", Dataset.FLAT, 10 * n))));
    run(
        "scale: entries",
        rows / 25,
        n ->
            List.of(
                withHeap("udf, 50 entries", ways.check("udf", Dataset.WIDE_50, n)),
                withHeap("500 entries", ways.check("udf", Dataset.WIDE_500, n))));
    if (only.matcher("small tables").find()) {
      List<Contender> each =
          IntStream.range(0, SMALL_TABLES)
              .mapToObj(i -> ways.check("udf", Dataset.FLAT, 100 + i))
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
        "\n| JMH | Dataset | Nanoseconds a row | Bytes allocated a row |\n|---|---|---|---|");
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
                  run.getParams().getParam("dataset").toLowerCase(Locale.ROOT),
                  time.getScore(),
                  time.getScoreError(),
                  bytes);
            });
  }
}
