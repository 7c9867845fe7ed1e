package dev.hivecheck.project.lineage;

import static java.util.stream.Collectors.toSet;

import dev.hivecheck.compare.Digest;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.project.script.Script;
import dev.hivecheck.project.script.Scripts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/**
 * Tells whether scripts have been edited. A fingerprint also knows of variables, but has to follow
 * every script for that, which takes seconds in a large repository.
 */
public final class TextDigest {
  private final Path project;
  private final Set<String> names;
  private final long ofScripts;

  /** Reads the scripts at once, so that an edit during a long analysis counts as one. */
  public TextDigest(Scripts scripts) {
    List<Script> all = scripts.all();
    project = scripts.project();
    names = all.stream().map(Script::name).collect(toSet());
    ofScripts = all.stream().mapToLong(this::of).sum();
  }

  /** The digest, which also covers the files that the scripts have taken these statements from. */
  public String with(List<Lineage.Statement> statements) {
    long ofSourced =
        statements.stream()
            .filter(
                statement ->
                    names.contains(statement.script())
                        && !statement.script().startsWith(statement.at().file()))
            .map(statement -> statement.at().file())
            .distinct()
            .mapToLong(file -> Digest.of(text(file)))
            .sum();
    return HexFormat.of().toHexDigits(ofScripts + ofSourced);
  }

  private long of(Script script) {
    String text =
        script.source() instanceof Script.InSpec typed ? typed.text().value() : text(script.name());
    return Digest.of(String.join("\0", script.name(), script.database().orElse(""), text));
  }

  private String text(String name) {
    Path file = project.resolve(name);
    return Files.isReadable(file) ? ProjectFiles.readLeniently(file) : "";
  }
}
