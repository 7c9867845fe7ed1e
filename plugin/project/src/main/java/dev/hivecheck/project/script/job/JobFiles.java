package dev.hivecheck.project.script.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Inputs;
import dev.hivecheck.core.common.Location;
import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.common.Words;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the project's file that a job means by a path, which is often a cluster's. */
public final class JobFiles {
  private static final Set<String> NOT_SOURCES =
      Set.of("target", "node_modules", "site-packages", "__pycache__");
  private static final Pattern CODING =
      Pattern.compile("\\A(?:.*\\n)?[ \\t]*#.*?coding[:=][ \\t]*(\\w[-\\w.]*)");

  private final Path project;
  private @Nullable List<Path> all;

  public JobFiles(Path project) {
    this.project = project.toAbsolutePath().normalize();
  }

  /** A job's text. What its encoding cannot read becomes U+FFFD. */
  public Text read(Path file) {
    Inputs.note(file);
    try {
      if (Files.size(file) > Text.MAX_LENGTH) {
        throw new LimitExceeded("a file of more than " + Words.count(Text.MAX_LENGTH, "byte"));
      }
      byte[] bytes = Files.readAllBytes(file);
      Matcher coding = CODING.matcher(new String(bytes, 0, Math.min(bytes.length, 500), UTF_8));
      boolean declared = coding.find() && Charset.isSupported(coding.group(1));
      return Text.ofFile(
          new String(bytes, declared ? Charset.forName(coding.group(1)) : UTF_8),
          Location.nameOf(file, project));
    } catch (IOException e) {
      throw new HivecheckException(Location.nameOf(file, project) + ": cannot read the file: " + e);
    }
  }

  public Path pathOf(Location at) {
    return project.resolve(at.file());
  }

  public Path folderOf(Location at) {
    return pathOf(at).resolveSibling("");
  }

  /** The one file that a path written at a place can mean. */
  public Optional<Path> find(Text path, Location at) {
    List<Path> found = candidates(path, at);
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  /** Why {@link #find} has found nothing. */
  public String whyNotFound(Text path, Location at) {
    String shown = path.fill(hole -> "${" + hole.label() + "}").chars().replace("${PWD}/", "");
    List<String> names =
        candidates(path, at).stream().map(file -> Location.nameOf(file, project)).toList();
    if (!names.isEmpty()) {
      return shown + " could be any of " + Words.list(names) + "; name the right one in the setup";
    }
    return knownEnd(path).isEmpty()
        ? "the file " + shown + " depends on a variable; declare that under \"vars\" in the spec"
        : "the project has no file " + shown;
  }

  /** The file at a relative path from the job's folder or one above it, within the project. */
  public Optional<Path> near(String path, Location at) {
    Path folder = folderOf(at);
    Path top = folder.startsWith(project) ? project : folder;
    return Stream.iterate(folder, up -> up != null && up.startsWith(top), Path::getParent)
        .map(up -> up.resolve(path).normalize())
        .filter(file -> file.startsWith(top) && ProjectFiles.isFile(file))
        .findFirst();
  }

  private List<Path> candidates(Text path, Location at) {
    String end = knownEnd(path);
    if (end.isEmpty()) {
      return List.of();
    }
    try {
      return near(end, at).map(List::of).orElseGet(() -> search(Path.of(end)));
    } catch (InvalidPathException e) {
      return List.of();
    }
  }

  /** The folders and the name that follow a path's last hole. */
  private static String knownEnd(Text path) {
    return path.chars().replaceFirst("(?s)^.*" + Text.HOLE + "[^/]*/?", "");
  }

  /** To search again is to walk the whole project, so that is asked for only while it may help. */
  private List<Path> search(Path path) {
    List<Path> found = endingLike(path);
    if (found.size() != 1) {
      Inputs.note(List.of(project, path), () -> new JobFiles(project).endingLike(path));
    }
    return found;
  }

  /** The files of the same name that share the most folders with the end of a path. */
  private List<Path> endingLike(Path path) {
    List<Path> best = List.of();
    for (int count = path.getNameCount(), i = count - 1; i >= 0; i--) {
      Path end = path.subpath(i, count);
      List<Path> matching = all().stream().filter(file -> file.endsWith(end)).toList();
      best = matching.isEmpty() ? best : matching;
    }
    return best;
  }

  private List<Path> all() {
    if (all == null) {
      all = below(project.toFile()).sorted().toList();
    }
    return all;
  }

  private static Stream<Path> below(File folder) {
    File[] entries = folder.listFiles(entry -> !Files.isSymbolicLink(entry.toPath()));
    return Stream.of(entries == null ? new File[0] : entries)
        .flatMap(
            entry -> {
              if (entry.isFile()) {
                return Stream.of(entry.toPath());
              }
              String name = entry.getName();
              return name.startsWith(".") || NOT_SOURCES.contains(name) ? null : below(entry);
            });
  }
}
