package dev.hivecheck.core.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;

/** The other artifacts of this release of hivecheck. */
public final class OwnArtifacts {
  private OwnArtifacts() {}

  public static String coordinates(String artifact) {
    try {
      return "dev.hivecheck:"
          + artifact
          + ":"
          + IOUtils.toString(requireNonNull(OwnArtifacts.class.getResource("version.txt")), UTF_8)
              .strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
