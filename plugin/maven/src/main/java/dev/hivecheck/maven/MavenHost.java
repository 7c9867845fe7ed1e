package dev.hivecheck.maven;

import dev.hivecheck.core.Console;
import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.ProjectFiles;
import dev.hivecheck.core.hive.HiveDriver;
import dev.hivecheck.core.run.Host;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;

/** Gives core the log, the jars and the credentials of this build. */
record MavenHost(
    Log log, PluginDescriptor plugin, Downloads downloads, Logins logins, MavenProject project)
    implements Host {
  private static final String DRIVER = "org.apache.hive:hive-jdbc:jar:standalone:4.0.1";

  /** What a UDF compiles against. The embedded Hive has its own, and two would clash. */
  private static final Pattern ANOTHER_HIVE =
      Pattern.compile(
          "org\\.apache\\.(hive:hive-(exec|jdbc|service|serde|common|metastore|cli)|hadoop:|tez:|hive\\.hcatalog:)");

  private static final String SILENT_LOGGER = "org.slf4j:slf4j-nop:1.7.36";

  @Override
  public Console console() {
    return (level, line) -> {
      switch (level) {
        case DEBUG -> log.debug(line);
        case INFO -> log.info(line);
        case WARN -> log.warn(line);
        case ERROR -> log.error(line);
      }
    };
  }

  @Override
  public Login login(Optional<String> serverId, Optional<String> user) {
    return logins.find(serverId, user);
  }

  /** A driver among the plugin's {@code <dependencies>} replaces the usual one. */
  @Override
  public List<Path> driver() {
    List<Path> added = downloads.classPath(plugin.getPlugin().getDependencies());
    Optional<Path> own = added.stream().filter(MavenHost::holdsDriver).findFirst();
    own.ifPresent(jar -> log.info("Using the JDBC driver in " + jar.getFileName()));
    return own.isPresent() ? added : List.of(downloads.jar(DRIVER));
  }

  @Override
  public Path silentLogger() {
    return downloads.jar(SILENT_LOGGER);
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

  @Override
  public List<Path> embeddedHive() {
    log.info("Resolving the embedded Hive; the first run downloads it");
    return downloads.classPath(sibling("hivecheck-embedded"));
  }

  @Override
  public List<Path> projectCode() {
    List<Path> classPath = new ArrayList<>();
    File built = project.getArtifact().getFile();
    Stream.of(built, new File(project.getBuild().getOutputDirectory()))
        .filter(code -> code != null && code.exists() && !code.getName().endsWith(".xml"))
        .forEach(code -> classPath.add(code.toPath()));
    project.getArtifacts().stream()
        .filter(
            jar ->
                jar.getArtifactHandler().isAddedToClasspath()
                    && jar.getDependencyTrail().stream()
                        .noneMatch(id -> ANOTHER_HIVE.matcher(id).lookingAt()))
        .forEach(jar -> classPath.add(jar.getFile().toPath()));
    classPath.addAll(
        downloads.classPath(
            plugin.getPlugin().getDependencies().stream()
                .filter(added -> !ANOTHER_HIVE.matcher(added.getManagementKey()).lookingAt())
                .toList()));
    return classPath;
  }

  @Override
  public Path functionJar() {
    return downloads.jar(sibling("hivecheck-udf"));
  }

  private String sibling(String artifact) {
    return plugin.getGroupId() + ":" + artifact + ":" + plugin.getVersion();
  }
}
