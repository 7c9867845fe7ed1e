package dev.hivecheck.compare.cell;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Packing prints numbers and times by itself, and must print what the JDK does. */
class PrintingTest {
  private static String packed(Consumer<Bytes> writer) {
    Bytes out = new Bytes();
    writer.accept(out);
    return Packed.readAll(out).stream().map(Cell::text).collect(joining("|"));
  }

  @Property(seed = "23", tries = 200)
  void numbers(@ForAll Random random) {
    for (int i = 0; i < 200; i++) {
      long digits = random.nextLong() >> random.nextInt(1, 64);
      int scale = random.nextInt(21);
      BigDecimal decimal = BigDecimal.valueOf(digits, scale);
      double value =
          random.nextInt(10) == 0 ? Double.longBitsToDouble(digits << 1) : decimal.doubleValue();

      assertThat(
              packed(
                  out -> {
                    Packed.writeDecimal(out, digits, scale, scale);
                    Packed.writeDouble(out, value);
                    Packed.writeFloat(out, (float) value);
                  }))
          .isEqualTo(
              decimal.stripTrailingZeros().toPlainString()
                  + "|"
                  + (value + 0.0)
                  + "|"
                  + ((float) value + 0.0f));
    }
  }

  @Property(seed = "24", tries = 2_000)
  void times(@ForAll Random random) {
    LocalDateTime time =
        LocalDateTime.ofEpochSecond(
            random.nextLong(-70_000_000_000L, 260_000_000_000L),
            random.nextInt(1_000) * (int) Digits.powerOfTen(random.nextInt(7)) * random.nextInt(2),
            ZoneOffset.UTC);
    String printed = Times.text(time) + (time.getNano() == 0 ? ".0" : "");

    assertThat(packed(out -> Packed.writeTimestamp(out, time))).isEqualTo(Times.text(time));
    assertThat(packed(out -> Packed.writeTimestamp(out, printed)))
        .isEqualTo(Times.normalise(printed));
    assertThat(packed(out -> Packed.writeDate(out, time.toLocalDate())))
        .isEqualTo(time.toLocalDate().toString());
  }
}
