package dev.hivecheck.core.engine.hive;

import dev.hivecheck.core.api.ArtifactResolver;
import dev.hivecheck.core.common.Console;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.OwnArtifacts;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.hive.jdbc.HiveDriver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jars that only some runs need. Each is downloaded when it is first asked for. */
public final class HiveJars {
  private static final String DRIVER = "org.apache.hive:hive-jdbc:jar:standalone:4.0.1";
  private static final String SILENT_LOGGER = "org.slf4j:slf4j-nop:1.7.36";

  /** What a UDF compiles against. The embedded Hive has its own, and two would clash. */
  private static final Pattern ANOTHER_HIVE =
      Pattern.compile(
          "^org\\.apache\\.(hive:hive-(exec|jdbc|service|serde|common|metastore|cli)|hadoop:|tez:|hive\\.hcatalog:)");

  private final ArtifactResolver resolver;
  private final Console console;
  private @Nullable List<Path> embeddedHive;

  public HiveJars(ArtifactResolver resolver, Console console) {
    this.resolver = resolver;
    this.console = console;
  }

  /** The JDBC driver for a cluster. One that the user has added replaces the usual one. */
  List<Path> driver() {
    List<Path> added = resolver.addedJars(artifact -> false);
    Optional<Path> own = added.stream().filter(HiveJars::holdsDriver).findFirst();
    own.ifPresent(jar -> console.info("Using the JDBC driver in " + jar.getFileName()));
    return own.isPresent() ? added : List.of(jar(DRIVER));
  }

  private static boolean holdsDriver(Path file) {
    if (!ProjectFiles.ending(file).equals("jar")) {
      return false;
    }
    try (JarFile jar = new JarFile(file.toFile())) {
      return jar.getEntry(HiveDriver.CLASS_NAME.replace('.', '/') + ".class") != null;
    } catch (IOException e) {
      throw new HivecheckException("Cannot read " + file + ": " + e);
    }
  }

  /** A binding for SLF4J that prints nothing. */
  public Path silentLogger() {
    return jar(SILENT_LOGGER);
  }

  /** It has a driver too, which saves downloading the other. */
  public synchronized List<Path> embeddedHive() {
    if (embeddedHive == null) {
      console.info("Resolving the embedded Hive; the first run downloads it");
      embeddedHive = resolver.resolve(OwnArtifacts.coordinates("hivecheck-embedded"), true);
    }
    return embeddedHive;
  }

  /** The user's UDFs and SerDes, and what those need. */
  public List<Path> userCode() {
    return Stream.concat(
            resolver.projectCode(ANOTHER_HIVE.asPredicate()).stream(),
            resolver.addedJars(ANOTHER_HIVE.asPredicate()).stream())
        .toList();
  }

  public Path functionJar() {
    return jar(OwnArtifacts.coordinates("hivecheck-udf"));
  }

  private Path jar(String coordinates) {
    return resolver.resolve(coordinates, false).get(0);
  }
}
