package dev.hivecheck.udf;

import dev.hivecheck.compare.cell.Bytes;
import dev.hivecheck.compare.cell.Packed;
import org.jspecify.annotations.Nullable;

/** Packs values of one type as Hive holds them in row mode. The type is looked at only once. */
interface ObjectPacker {
  void packPresent(Object value, Bytes out);

  default void pack(@Nullable Object value, Bytes out) {
    if (value == null) {
      Packed.writeNull(out);
    } else {
      packPresent(value, out);
    }
  }
}
