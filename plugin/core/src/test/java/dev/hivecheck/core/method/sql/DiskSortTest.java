package dev.hivecheck.core.method.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.reconcile.Candidate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DiskSortTest {
  @Property(seed = "1", tries = 20)
  void sortsAcrossItsFiles(@ForAll Random random) {
    List<Long> numbers = random.longs(500).boxed().toList();
    List<Long> sorted = new ArrayList<>();
    try (DiskSort sort = new DiskSort(1 + random.nextInt(50_000))) {
      numbers.forEach(
          number -> sort.add(new DiskSort.Counted(new Candidate("[]", number, "payload"), 1)));
      sort.forEach(row -> sorted.add(row.candidate().looseDigest));
    }

    assertThat(sorted).isEqualTo(numbers.stream().sorted().toList());
  }
}
