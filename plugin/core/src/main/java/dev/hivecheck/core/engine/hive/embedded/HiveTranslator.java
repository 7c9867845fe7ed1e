package dev.hivecheck.core.engine.hive.embedded;

import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.sandbox.Step;
import dev.hivecheck.core.engine.sandbox.Translator;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Fits a statement to the embedded Hive: its settings, its jars, its paths, and the HiveQL that
 * Hive 4 no longer takes.
 */
public record HiveTranslator(ScriptPaths paths) implements Translator {
  private static final Pattern RESOURCES =
      Pattern.compile("(?is)add\\s+(jar|file|archive)s?\\s+(.*)");
  private static final String RESOURCE = "(?:JAR|FILE|ARCHIVE)\\s*(?:'[^']*'|\"[^\"]*\")";
  private static final Pattern FUNCTION_USING =
      Pattern.compile(
          "(?is)(CREATE\\s+(?:TEMPORARY\\s+)?FUNCTION\\s.*?)\\s*USING\\s+("
              + RESOURCE
              + "(?:\\s*,\\s*"
              + RESOURCE
              + ")*)");

  @Override
  public Optional<Step> setting(String name, Supplier<String> value, Location at) {
    String setting = name.replaceFirst("^hiveconf:", "");
    if (SettingRules.isPassedOver(setting)) {
      return Optional.of(new Step.PassOver("SET " + setting + ", which is for a cluster", at));
    }
    Step step = new Step.Setting(setting, value.get(), at);
    // Variables have been filled in before Hive sees a statement.
    return name.startsWith("hivevar:") ? Optional.empty() : Optional.of(step);
  }

  @Override
  public List<Step> statement(String text, Location at, Path folder) {
    return switch (text.split("\\s", 2)[0].toLowerCase(Locale.ROOT)) {
      case "add" -> add(text, at, folder);
      case "dfs" -> List.of(new Step.Run(paths.inDfs(text, folder), at));
      default -> hiveQl(OlderHiveQl.modernise(text), at, folder);
    };
  }

  private List<Step> add(String text, Location at, Path folder) {
    Matcher add = RESOURCES.matcher(text);
    if (!add.matches()) {
      throw new IllegalArgumentException("write ADD JAR, ADD FILE or ADD ARCHIVE, and a path");
    }
    return Stream.of(add.group(2).split("\\s+", -1))
        .map(named -> resource(add.group(1), named.replaceAll("^['\"]|['\"]$", ""), at, folder))
        .toList();
  }

  private Step resource(String type, String named, Location at, Path folder) {
    return ScriptPaths.onThisMachine(named, folder)
        .filter(ProjectFiles::isFile)
        .<Step>map(real -> new Step.Run("ADD " + type + " " + paths.resource(real), at))
        .orElse(
            new Step.PassOver(
                type
                    + " "
                    + named
                    + ", which is not on this machine; the project's own classes stand in for it",
                at));
  }

  private List<Step> hiveQl(String sql, Location at, Path folder) {
    Matcher function = FUNCTION_USING.matcher(sql);
    if (!function.matches()) {
      return List.of(new Step.Run(paths.inStatement(sql, folder), at));
    }
    Stream<Step> resources =
        Pattern.compile("(\\w+)\\s*['\"]([^'\"]*)")
            .matcher(function.group(2))
            .results()
            .map(named -> resource(named.group(1), named.group(2), at, folder));
    return Stream.concat(resources, Stream.of(new Step.Run(function.group(1), at))).toList();
  }
}
