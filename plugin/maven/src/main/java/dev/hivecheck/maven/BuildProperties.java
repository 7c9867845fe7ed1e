package dev.hivecheck.maven;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.core.api.Options;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Gathers hivecheck's settings from a build, and with them whatever was meant as one, for core to
 * refuse.
 */
record BuildProperties(
    MavenSession session, MavenProject project, PluginDescriptor plugin, MojoExecution execution) {
  private static final String PREFIX = "hivecheck.";

  /** {@code configured} has the mojo's parameters, as Maven has filled them. */
  Map<String, String> with(Map<String, String> configured) {
    Map<String, String> all = new HashMap<>(configured);
    unknownElements().forEach(name -> all.put(name, ""));
    for (String name : project.getProperties().stringPropertyNames()) {
      if (isMeantAsASetting(name)) {
        all.putIfAbsent(withoutPrefix(name), project.getProperties().getProperty(name));
      }
    }
    // Maven lets <configuration> beat the command line, and says nothing.
    for (Properties given : List.of(session.getSystemProperties(), session.getUserProperties())) {
      given.stringPropertyNames().stream()
          .filter(
              name ->
                  isMeantAsASetting(name)
                      || (name.toLowerCase(Locale.ROOT).startsWith(PREFIX)
                          && !isTheBuildsOwn(name)))
          .forEach(name -> all.put(withoutPrefix(name), valueOf(name, given.getProperty(name))));
    }
    return all;
  }

  /** Where the build's other modules have their specs, whether or not they are built now. */
  List<Path> otherSpecs() {
    return session.getAllProjects().stream()
        .filter(module -> !module.equals(project))
        .flatMap(this::specsOf)
        .toList();
  }

  /**
   * A goal that needs no pom, when it is typed, is run on the top module alone. Its success would
   * be taken for that of all.
   */
  void requireNoModuleLeftOut() {
    List<String> others =
        session.getProjects().stream()
            .filter(
                module ->
                    execution.getSource() == MojoExecution.Source.CLI && !module.equals(project))
            .filter(
                module ->
                    specsOf(module)
                        .anyMatch(
                            specs ->
                                Files.exists(specs) && specsOf(project).noneMatch(specs::equals)))
            .map(module -> ":" + module.getArtifactId())
            .toList();
    if (!others.isEmpty()) {
      throw new HivecheckException(
          "Typed as a goal, %s runs in %s alone, and would leave out the specs of %s. Pick one module with -pl, or the top one with -N%s"
              .formatted(
                  execution.getGoal(),
                  project.getArtifactId(),
                  Words.list(others),
                  execution.getMojoDescriptor().getPhase() == null
                      ? ""
                      : "; or bind the goal in the pom, and run the phase "
                          + execution.getMojoDescriptor().getPhase()));
    }
  }

  private Stream<Path> specsOf(MavenProject module) {
    Stream<String> configured =
        Stream.ofNullable(module.getPlugin(plugin.getPluginLookupKey()))
            .flatMap(BuildProperties::elements)
            .filter(element -> element.getName().equals("specs"))
            .flatMap(element -> Stream.ofNullable(element.getValue()));
    String property = PREFIX + "specs";
    return Stream.concat(
            configured,
            Stream.of(
                session
                    .getUserProperties()
                    .getProperty(
                        property,
                        module.getProperties().getProperty(property, Options.DEFAULT_SPECS))))
        .map(specs -> module.getBasedir().toPath().resolve(specs).normalize());
  }

  /** Another plugin's flag, such as {@code skipTests}, with the command line's word last. */
  boolean flag(String name, boolean configured) {
    return Boolean.parseBoolean(
        session.getUserProperties().getProperty(name, String.valueOf(configured)));
  }

  /**
   * A parameter may hold an expression, such as {@code ${project.artifactId}}. A variable is text.
   */
  private String valueOf(String name, String typed) {
    try {
      return Options.NAMES.contains(withoutPrefix(name))
          ? Objects.toString(
              new PluginParameterExpressionEvaluator(session, execution).evaluate(typed), "")
          : typed;
    } catch (ExpressionEvaluationException e) {
      throw new HivecheckException(
          "Maven cannot evaluate an expression in -D" + name + "; correct it");
    }
  }

  private static boolean isMeantAsASetting(String name) {
    return name.matches("(?i)hivecheck\\.(vars?|forEach)\\..*")
        || Options.NAMES.stream().anyMatch(known -> name.equalsIgnoreCase(PREFIX + known));
  }

  /** A pom may have properties of its own, such as the plugin's version. */
  private boolean isTheBuildsOwn(String name) {
    return name.equals(PREFIX + "version")
        || session.getProjects().stream()
            .anyMatch(module -> module.getProperties().containsKey(name));
  }

  private static String withoutPrefix(String name) {
    return name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : name;
  }

  /** Maven passes over an element of {@code <configuration>} that no goal has. */
  private Stream<String> unknownElements() {
    Set<String> known =
        plugin.getMojos().stream()
            .flatMap(goal -> goal.getParameterMap().keySet().stream())
            .collect(toSet());
    return elements(plugin.getPlugin())
        .map(Xpp3Dom::getName)
        .filter(name -> !known.contains(name))
        .map(name -> "<" + name + ">");
  }

  /** Those of all its {@code <configuration>}s. */
  private static Stream<Xpp3Dom> elements(Plugin declared) {
    return Stream.concat(
            Stream.ofNullable(declared.getConfiguration()),
            declared.getExecutions().stream()
                .flatMap(execution -> Stream.ofNullable(execution.getConfiguration())))
        .flatMap(configuration -> Stream.of(((Xpp3Dom) configuration).getChildren()));
  }
}
