package dev.hivecheck.compare.cell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BytesTest {
  @Property(seed = "11")
  void appendsShortAndLongTextAlike(@ForAll Random random) {
    byte[] source = new byte[60];
    random.nextBytes(source);
    Bytes actual = new Bytes();
    ByteArrayOutputStream expected = new ByteArrayOutputStream();
    for (int i = 0; i < 20; i++) {
      int start = random.nextInt(source.length);
      int length = random.nextInt(Math.min(20, source.length - start) + 1);
      actual.append(source, start, length);
      expected.write(source, start, length);
    }

    assertThat(actual.toArray()).isEqualTo(expected.toByteArray());
  }

  @Property(seed = "12")
  void java8ReadsAndWritesTheSameWords(@ForAll long word) {
    byte[] modern = new byte[11];
    byte[] bytewise = new byte[11];
    LittleEndian.set(modern, 3, word);
    LittleEndian.setBytewise(bytewise, 3, word);

    assertThat(bytewise).isEqualTo(modern);
    assertThat(LittleEndian.getBytewise(modern, 3))
        .isEqualTo(word)
        .isEqualTo(LittleEndian.get(modern, 3));
  }
}
