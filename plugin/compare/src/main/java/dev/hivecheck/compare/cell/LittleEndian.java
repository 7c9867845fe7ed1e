package dev.hivecheck.compare.cell;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteOrder;
import java.util.Locale;

/**
 * Reads and writes eight bytes of an array at once. From Java 9 on that is one instruction, through
 * a VarHandle which Java 8 bytecode can reach only by reflection. On Java 8 it goes byte by byte.
 */
public final class LittleEndian {
  private static final MethodHandle GET =
      access("GET", MethodType.methodType(long.class, byte[].class, int.class));
  private static final MethodHandle SET =
      access("SET", MethodType.methodType(void.class, byte[].class, int.class, long.class));

  private LittleEndian() {}

  public static long get(byte[] bytes, int at) {
    try {
      return (long) GET.invokeExact(bytes, at);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  static void set(byte[] bytes, int at, long word) {
    try {
      SET.invokeExact(bytes, at, word);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  static long getBytewise(byte[] bytes, int at) {
    long word = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      word |= (bytes[at + i] & 0xffL) << (i * Byte.SIZE);
    }
    return word;
  }

  static void setBytewise(byte[] bytes, int at, long word) {
    for (int i = 0; i < Long.BYTES; i++) {
      bytes[at + i] = (byte) (word >>> (i * Byte.SIZE));
    }
  }

  private static MethodHandle access(String mode, MethodType type) {
    try {
      if (System.getProperty("java.specification.version", "").startsWith("1.")) {
        return MethodHandles.lookup()
            .findStatic(LittleEndian.class, mode.toLowerCase(Locale.ROOT) + "Bytewise", type);
      }
      Object view =
          MethodHandles.class
              .getMethod("byteArrayViewVarHandle", Class.class, ByteOrder.class)
              .invoke(null, long[].class, ByteOrder.LITTLE_ENDIAN);
      Class<?> modes = Class.forName("java.lang.invoke.VarHandle$AccessMode");
      return (MethodHandle)
          Class.forName("java.lang.invoke.VarHandle")
              .getMethod("toMethodHandle", modes)
              .invoke(view, modes.getField(mode).get(null));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
