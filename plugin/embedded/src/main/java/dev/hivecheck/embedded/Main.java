package dev.hivecheck.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dev.hivecheck.embedded.disk.Schemes;
import dev.hivecheck.embedded.lineage.EdgeHook;
import dev.hivecheck.embedded.lineage.Statements;
import dev.hivecheck.embedded.syntax.ReservedWords;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/**
 * Runs the commands on standard input, one a line, and answers each on standard output. The working
 * directory is the server's home.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    PrintStream answers = new PrintStream(System.out, true, UTF_8);
    System.setOut(System.err);
    System.setProperty("hivecheck.home", Path.of("").toAbsolutePath().toString());
    ExecutorService worker = Executors.newSingleThreadExecutor();
    // This thread does nothing but read, so that it sees at once when the build is gone.
    new BufferedReader(new InputStreamReader(System.in, UTF_8))
        .lines()
        .forEach(command -> worker.execute(() -> answer(command, answers)));
    halt(0);
  }

  @SuppressWarnings("CatchAndPrintStackTrace") // Standard error is the log.
  private static void answer(String command, PrintStream answers) {
    try {
      answers.println("hivecheck:" + run(command));
    } catch (Exception | Error e) {
      e.printStackTrace();
      halt(1);
    }
  }

  private static String run(String command) throws Exception {
    List<String> words =
        Stream.of(command.split(" ", -1)).map(word -> URLDecoder.decode(word, UTF_8)).toList();
    return switch (words.get(0)) {
      case "start" -> String.valueOf(LocalServer.start(Integer.parseInt(words.get(1))));
      case "user" -> {
        RunPassword.set(words.get(1), words.get(2));
        yield "done";
      }
      case "admit" -> {
        Turns.admitGuests();
        yield "done";
      }
      case "exclude" ->
          String.valueOf(Turns.excludeGuests(Duration.ofMillis(Long.parseLong(words.get(1)))));
      case "reset" -> {
        Warehouse.empty();
        yield "done";
      }
      case "function" -> {
        SessionFunctions.add(words.get(1), words.get(2));
        yield "done";
      }
      case "parse" -> Statements.describe(words.get(1), words.get(2));
      case "jail" -> {
        Schemes.jail(words.get(1));
        yield "done";
      }
      case "quote" -> new Gson().toJson(ReservedWords.quoteNames(words.get(1)));
      case "edges" -> EdgeHook.take();
      default -> throw new IllegalArgumentException("Unknown command " + words.get(0));
    };
  }

  /** Hive's shutdown hooks would wait for running tasks. */
  private static void halt(int status) {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(status);
  }
}
