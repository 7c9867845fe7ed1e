package dev.hivecheck.core.common;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Tells one version of a file from the next.
 *
 * @param key changes when another file is renamed to this one's name
 * @param checksum of a file that has only just been saved, and may be saved again within the same
 *     tick of the file system's clock
 */
public record Stamp(Instant modified, long size, @Nullable Object key, OptionalLong checksum) {
  private static final Stamp MISSING = new Stamp(Instant.EPOCH, -1, null, OptionalLong.empty());

  /** FAT's clock ticks every two seconds. */
  private static final Duration LONGEST_TICK = Duration.ofSeconds(3);

  private static final long MAX_SUMMED_BYTES = 1 << 20;

  static Stamp of(Path file) {
    Stamp plain = read(file, false);
    boolean isRecent = plain.modified.isAfter(Instant.now().minus(LONGEST_TICK));
    return isRecent && plain.size <= MAX_SUMMED_BYTES ? read(file, true) : plain;
  }

  /** The file's present stamp, to compare with this one. */
  Stamp again(Path file) {
    return read(file, checksum.isPresent());
  }

  private static Stamp read(Path file, boolean summed) {
    try {
      BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
      return found.isRegularFile()
          ? new Stamp(
              found.lastModifiedTime().toInstant(),
              found.size(),
              found.fileKey(),
              summed ? OptionalLong.of(checksumOf(file)) : OptionalLong.empty())
          : MISSING;
    } catch (IOException unreadable) {
      return MISSING;
    }
  }

  private static long checksumOf(Path file) throws IOException {
    CRC32 sum = new CRC32();
    sum.update(Files.readAllBytes(file));
    return sum.getValue();
  }
}
