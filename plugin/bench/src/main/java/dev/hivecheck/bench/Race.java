package dev.hivecheck.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Times contenders in turn, round after round, so that a drift in the machine's speed touches all
 * alike.
 */
record Race(int rounds) {
  /**
   * Prints a table row for each contender, with its time as a multiple of the first one's in the
   * same round.
   */
  void run(String title, List<Contender> contenders) {
    double[][] seconds = new double[contenders.size()][rounds];
    String[] remarks = new String[contenders.size()];
    // One round warms the server up, and is not timed.
    contenders.forEach(Contender::runOnce);
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < contenders.size(); i++) {
        long start = System.nanoTime();
        remarks[i] = contenders.get(i).runOnce();
        seconds[i][round] = (System.nanoTime() - start) / 1e9;
      }
    }
    for (int i = 0; i < contenders.size(); i++) {
      double[] own = seconds[i];
      double[] ratios =
          IntStream.range(0, rounds)
              .mapToDouble(round -> own[round] / seconds[0][round])
              .sorted()
              .toArray();
      String ratio =
          i == 0
              ? "1"
              : String.format(
                  Locale.ROOT, "%.2f (%.2f–%.2f)", median(ratios), ratios[0], ratios[rounds - 1]);
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %.2f | %s | %s |%n",
          i == 0 ? title : "",
          contenders.get(i).name(),
          median(own),
          ratio,
          remarks[i]);
    }
  }

  private static double median(double[] values) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
