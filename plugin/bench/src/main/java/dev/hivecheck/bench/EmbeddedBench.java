package dev.hivecheck.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times the embedded Hive as a user meets it: in a Maven build with a heap of 256 MB. Prints
 * Markdown.
 *
 * @param repository a local repository, in which the plugin is installed
 * @param version the plugin's
 */
public record EmbeddedBench(Path repository, String version) {
  private static final int SPECS_A_FIGURE = 20;
  private static final int WIDE_LINES = 1_000;
  private static final String DDL =
      "CREATE TABLE %s (id BIGINT, j STRING, m MAP<STRING,STRING>) %s STORED AS ORC";

  /** The arguments are the repository, the version, and a pattern that picks builds by title. */
  public static void main(String[] args) throws IOException {
    EmbeddedBench bench = new EmbeddedBench(Path.of(args[0]).toAbsolutePath(), args[1]);
    Pattern only = Pattern.compile(args.length > 2 ? args[2] : "");
    System.out.println("| Embedded Hive | Seconds each |\n|---|---|");
    if (only.matcher("small specs").find()) {
      bench.smallSpecs();
    }
    if (only.matcher("specs with a job").find()) {
      bench.specsWithAJob();
    }
    for (String ending : List.of("jsonl", "json", "csv")) {
      for (int lines : List.of(20_000, 200_000, 2_000_000)) {
        String title = lines + " lines of ." + ending;
        if (only.matcher(title).find()) {
          bench.longFixture(title, ending, lines);
        }
      }
    }
    if (only.matcher("columns").find()) {
      bench.wideFixtures();
    }
  }

  private void smallSpecs() throws IOException {
    Path specs = newSpecs();
    write(specs.resolve("rows.txt"), Stream.of("{\"a\":1}\1a\0031"));
    repeat(
        specs,
        "small specs",
        240,
        """
        setup:
          - sql: CREATE TABLE t (j STRING, m MAP<STRING,STRING>); LOAD DATA LOCAL INPATH 'rows.txt' INTO TABLE t
        tables: [{name: spec%d, table: t, pairs: [{json: j, map: m}]}]
        """);
  }

  private void specsWithAJob() throws IOException {
    Path specs = newSpecs();
    write(specs.resolve("rows.jsonl"), IntStream.range(0, 10).mapToObj(EmbeddedBench::jsonLine));
    repeat(
        specs,
        "specs with a job",
        40,
        """
        setup:
          - sql: CREATE DATABASE ods; %s; CREATE DATABASE dw; %s
          - {load: rows.jsonl, into: ods.events}
          - sql: INSERT OVERWRITE TABLE dw.events PARTITION (dt = 'a') SELECT * FROM ods.events
        tables: [{name: spec%%d, table: dw.events, partition: {dt: a}, pairs: [{json: j, map: m}]}]
        """
            .formatted(
                DDL.formatted("ods.events", ""),
                DDL.formatted("dw.events", "PARTITIONED BY (dt STRING)")));
  }

  /** {@code spec} has a place for its number. */
  private void repeat(Path specs, String title, int times, String spec) throws IOException {
    for (int i = 0; i <= times; i++) {
      write(specs.resolve((1_000 + i) + ".yaml"), Stream.of(spec.formatted(i)));
    }
    build(
        specs,
        SPECS_A_FIGURE,
        i -> title + ", " + (i * SPECS_A_FIGURE + 1) + " to " + (i + 1) * SPECS_A_FIGURE);
  }

  private void longFixture(String title, String ending, int lines) throws IOException {
    Path specs = newSpecs();
    IntStream ids = IntStream.range(0, lines);
    write(
        specs.resolve("rows." + ending),
        switch (ending) {
          case "csv" -> Stream.concat(Stream.of("id,j,m"), ids.mapToObj(EmbeddedBench::csvLine));
          case "json" ->
              ids.mapToObj(
                  id -> (id == 0 ? "[" : "") + jsonLine(id) + (id < lines - 1 ? "," : "]"));
          default -> ids.mapToObj(EmbeddedBench::jsonLine);
        });
    warmUp(specs);
    loading(specs, "1", DDL.formatted("t", ""), "rows." + ending);
    build(specs, 1, figure -> title);
  }

  private void wideFixtures() throws IOException {
    Path specs = newSpecs();
    warmUp(specs);
    List<Integer> widths = List.of(50, 50, 500, 2_000);
    for (int i = 0; i < widths.size(); i++) {
      List<String> names =
          IntStream.range(0, widths.get(i)).mapToObj(n -> n == 0 ? "id" : "field_" + n).toList();
      write(
          specs.resolve(i + ".csv"),
          Stream.concat(
              Stream.of(String.join(",", names)),
              IntStream.range(0, WIDE_LINES)
                  .mapToObj(id -> names.stream().map(name -> name + id).collect(joining(",")))));
      String columns = names.stream().map(name -> name + " STRING").collect(joining(", "));
      loading(specs, "1" + i, "CREATE TABLE t (" + columns + ") STORED AS ORC", i + ".csv");
    }
    build(
        specs,
        1,
        figure ->
            WIDE_LINES
                + " lines of "
                + widths.get(figure)
                + " columns"
                + (figure == 0 ? ", cold" : ""));
  }

  private static String document(int id) {
    return "{\"user\":\"u%d\",\"page\":\"/shop/items/%d?from=search\",\"city\":\"杭州\"}"
        .formatted(id % 977, id);
  }

  private static String jsonLine(int id) {
    return "{\"id\":%d,\"j\":%s,\"m\":%2$s}".formatted(id, document(id));
  }

  private static String csvLine(int id) {
    return "%d,\"%s\",\"%2$s\"".formatted(id, document(id).replace("\"", "\"\""));
  }

  private static void warmUp(Path specs) throws IOException {
    write(specs.resolve("first.jsonl"), Stream.of(jsonLine(0)));
    loading(specs, "0", DDL.formatted("t", ""), "first.jsonl");
  }

  private static void loading(Path specs, String name, String ddl, String fixture)
      throws IOException {
    write(
        specs.resolve(name + ".yaml"),
        Stream.of(
            "setup: [{sql: '%s'}, {load: %s, into: t}]".formatted(ddl, fixture),
            "tables: [{name: spec%s, table: t, rules: [{name: id, expect: id IS NOT NULL}]}]"
                .formatted(name)));
  }

  private static Path newSpecs() throws IOException {
    Path parent = Files.createDirectories(Path.of("target", "embedded-bench").toAbsolutePath());
    return Files.createDirectory(Files.createTempDirectory(parent, "project").resolve("specs"));
  }

  private static void write(Path file, Stream<String> lines) throws IOException {
    Files.write(file, lines.toList());
  }

  /** Prints the mean time of each run of so many specs, after the one that starts the server. */
  private void build(Path specs, int specsAFigure, IntFunction<String> title) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
                File.separatorChar == '/' ? "mvn" : "mvn.cmd",
                "-B",
                "-Dmaven.repo.local=" + repository,
                "dev.hivecheck:hivecheck-maven-plugin:" + version + ":verify",
                "-Dhivecheck.url=embedded",
                "-Dhivecheck.specs=" + specs)
            .directory(specs.toFile().getParentFile())
            .redirectErrorStream(true);
    builder.environment().put("MAVEN_OPTS", "-Xmx256m");
    Process maven = builder.start();
    List<String> log = new ArrayList<>();
    List<Long> ends = new ArrayList<>();
    for (String line : (Iterable<String>) maven.inputReader(UTF_8).lines()::iterator) {
      log.add(line);
      if (line.contains("PASS spec")) {
        int done = ends.size();
        ends.add(System.nanoTime());
        if (done > 0 && done % specsAFigure == 0) {
          System.out.printf(
              Locale.ROOT,
              "| %s | %.2f |%n",
              title.apply(done / specsAFigure - 1),
              (ends.get(done) - ends.get(done - specsAFigure)) / 1e9 / specsAFigure);
        }
      }
    }
    Path logFile = specs.resolveSibling("build.log");
    Files.write(logFile, log);
    if (maven.onExit().join().exitValue() != 0) {
      System.out.println("| The build failed; see " + logFile + " | |");
    }
  }
}
