package dev.hivecheck.core.method.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.compare.reconcile.Candidate;
import dev.hivecheck.core.common.HivecheckException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;

/**
 * Sorts more candidates than fit in memory. Its files hold the user's data, so they are private and
 * vanish when closed.
 */
final class DiskSort implements AutoCloseable {
  private static final int CHARACTERS_PER_RUN = 16 << 20;
  private static final int OVERHEAD_PER_ROW = 200;
  private static final Comparator<Counted> ORDER =
      Comparator.comparing(Counted::candidate, Candidate.ORDER);

  /** Identical candidates. Their texts are ASCII on one line, with no tab. */
  record Counted(Candidate candidate, long count) {
    private String line() {
      return candidate.group
          + "\t"
          + candidate.looseDigest
          + "\t"
          + candidate.payload
          + "\t"
          + count
          + "\n";
    }

    private static Counted parse(String line) {
      String[] fields = line.split("\t", -1);
      return new Counted(
          new Candidate(fields[0], Long.parseLong(fields[1]), fields[2]),
          Long.parseLong(fields[3]));
    }
  }

  private record Run(Counted head, Iterator<Counted> rest) {}

  private final long runSize;
  private final List<Counted> held = new ArrayList<>();
  private final List<FileChannel> files = new ArrayList<>();
  private long heldSize;

  DiskSort() {
    this(CHARACTERS_PER_RUN);
  }

  DiskSort(long runSize) {
    this.runSize = runSize;
  }

  void add(Counted row) {
    held.add(row);
    heldSize += OVERHEAD_PER_ROW + row.candidate().payload.length();
    if (heldSize > runSize) {
      spill();
    }
  }

  private void spill() {
    held.sort(ORDER);
    try {
      FileChannel file =
          FileChannel.open(
              Files.createTempFile("hivecheck", ".run"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
      files.add(file);
      Writer out = Channels.newWriter(file, UTF_8);
      for (Counted row : held) {
        out.write(row.line());
      }
      out.flush();
      file.position(0);
    } catch (IOException e) {
      throw new HivecheckException(
          "Cannot keep suspects in the temporary folder: "
              + e
              + "; make room there, or use the udf method");
    }
    held.clear();
    heldSize = 0;
  }

  void forEach(Consumer<Counted> action) {
    held.sort(ORDER);
    PriorityQueue<Run> runs = new PriorityQueue<>(Comparator.comparing(Run::head, ORDER));
    Consumer<Iterator<Counted>> resume =
        rest -> {
          if (rest.hasNext()) {
            runs.add(new Run(rest.next(), rest));
          }
        };
    resume.accept(held.iterator());
    files.forEach(
        file ->
            resume.accept(
                new BufferedReader(Channels.newReader(file, UTF_8))
                    .lines()
                    .map(Counted::parse)
                    .iterator()));
    while (!runs.isEmpty()) {
      Run first = runs.remove();
      action.accept(first.head());
      resume.accept(first.rest());
    }
  }

  @Override
  public void close() {
    files.forEach(IOUtils::closeQuietly);
  }
}
