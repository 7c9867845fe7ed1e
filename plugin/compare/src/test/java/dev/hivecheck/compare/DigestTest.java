package dev.hivecheck.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.Packed;
import dev.hivecheck.compare.scan.RowChecker;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DigestTest {
  private static long digest(String key, String json, Map<String, String> map) {
    byte[] bytes = json.getBytes(UTF_8);
    RowChecker checker = new RowChecker(new PairRule(1, PairRule.PLAIN.expected(), Set.of()));
    return checker
        .check(Packed.of(List.of(Cell.string(key), Rows.map(map))), bytes, 0, bytes.length)
        .targetDigest();
  }

  @Test
  void isBoundToTheRowsKeyAndToEachEntrysKey() {
    long plain = digest("1", "{\"a\":\"x\",\"b\":\"y\"}", Map.of("a", "x", "b", "y"));

    assertThat(digest("1", "{\"b\":\"y\",\"a\":\"x\"}", Map.of("a", "x", "b", "y")))
        .isEqualTo(plain);
    assertThat(digest("2", "{\"a\":\"x\",\"b\":\"y\"}", Map.of("a", "x", "b", "y")))
        .isNotEqualTo(plain);
    assertThat(digest("1", "{\"a\":\"y\",\"b\":\"x\"}", Map.of("a", "y", "b", "x")))
        .isNotEqualTo(plain);
  }

  @Test
  void mapsSwappedBetweenRowsWithNoKeyDoNotCancel() {
    Rows.Seen first = Rows.check("{\"a\":1}", Rows.map(Map.of("a", "2")));
    Rows.Seen second = Rows.check("{\"a\":2}", Rows.map(Map.of("a", "1")));

    assertThat(first.target() + second.target()).isNotEqualTo(first.source() + second.source());
  }

  @Test
  void similarTextsDoNotCollideEvenInTheirLow48Bits() {
    Stream<String> texts =
        IntStream.range(0, 200_000).mapToObj(i -> "field_" + i / 4 + "\0".repeat(i % 4));

    assertThat(texts.mapToLong(text -> Digest.of(text) << 16).distinct().count())
        .isEqualTo(200_000);
  }

  @Property(seed = "7")
  void oneFlippedBitMovesAboutHalfOfTheDigest(@ForAll Random random) {
    byte[] bytes = new byte[1 + random.nextInt(40)];
    random.nextBytes(bytes);
    long before = Digest.of(Bytes.of(bytes), 0, bytes.length);
    bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));

    assertThat(Long.bitCount(before ^ Digest.of(Bytes.of(bytes), 0, bytes.length)))
        .isBetween(12, 52);
  }
}
