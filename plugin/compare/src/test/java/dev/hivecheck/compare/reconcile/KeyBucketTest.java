package dev.hivecheck.compare.reconcile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.Expected;
import dev.hivecheck.compare.Protocol;
import dev.hivecheck.compare.ReconcileRule;
import dev.hivecheck.compare.RowRule;
import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.cell.Packed;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class KeyBucketTest {
  private static final List<String> PIECES =
      List.of(
          "0",
          "1",
          "25",
          "00000",
          "9007199254740993",
          "-",
          "+",
          ".",
          "e",
          "E",
          " ",
          "\t",
          "a",
          ":",
          "true",
          "FALSE",
          "null",
          "[",
          "]",
          "{}",
          "\"",
          "\u00c3\u00a9",
          "\u00ff",
          "2026-12-01");
  private static final List<String> TYPES =
      List.of("string", "bigint", "decimal(20,1)", "float", "double", "boolean", "date");

  /** The join's groups come from the plain code, so this holds the tuned code to it as well. */
  @Property(seed = "15", tries = 30_000)
  void theRowsOfOneGroupOfTheJoinShareABucket(@ForAll Random random) {
    byte[] text =
        random
            .ints(random.nextInt(5), 0, PIECES.size())
            .mapToObj(PIECES::get)
            .collect(joining())
            .getBytes(ISO_8859_1);
    DataType type = DataType.parse(TYPES.get(random.nextInt(TYPES.size())));
    ReconcileRule rule =
        new ReconcileRule(
            List.of(new ReconcileRule.KeyPart("id", type, null)),
            RowRule.ONE_TO_ONE,
            new Expected.SourceColumns(List.of()),
            List.of(),
            Set.of());
    Bytes row = Packed.of(List.of(Cell.scalar(CellType.STRING, text, 0, text.length)));

    String group =
        new Candidates(List.of(rule)).ofSource(List.of(row), List.of(new byte[0])).get(0).group;

    assertThat(new SideChecksum(rule, true).check(row, new byte[0], 0, 0).bucket())
        .as("%s as %s", new String(text, ISO_8859_1), type)
        .isEqualTo(Math.floorMod(Long.parseLong(group), Protocol.BUCKETS));
  }

  @Test
  void theJointBucketIsThatOfTheFirstCheckWithARow() {
    IntStream.range(0, Protocol.BUCKETS)
        .forEach(
            bucket -> {
              Bytes digests = new Bytes();
              JointChecksum.append(-1, bucket, digests);
              Cell withARow = Cell.string(digests.text(0, digests.length()));
              assertThat(JointChecksum.bucket(Packed.of(List.of(Cell.string(""), withARow))))
                  .isEqualTo(bucket);
            });
  }
}
