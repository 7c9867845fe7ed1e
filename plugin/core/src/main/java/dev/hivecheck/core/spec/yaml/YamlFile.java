package dev.hivecheck.core.spec.yaml;

import dev.hivecheck.core.common.Location;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * Opens a YAML file as a tree of nodes. No scalar is ever converted, so {@code 010} and {@code NO}
 * stay text.
 */
public final class YamlFile {
  private static final int MAX_BYTES = 3 << 20;
  private static final int MAX_NODES = 2_000_000;
  private static final int MAX_DEPTH = 50;

  private YamlFile() {}

  /** The file's root, or nothing after a mistake. {@code name} is what messages call the file. */
  public static Optional<Value> read(Path file, String name, Mistakes mistakes) {
    Location top = new Location(name, 1, 1);
    try (Reader text = new UnicodeReader(Files.newInputStream(file))) {
      if (Files.size(file) > MAX_BYTES) {
        mistakes.add(top, "the spec is past the limit of 3 MB; split it into several files");
        return Optional.empty();
      }
      String typed = IOUtils.toString(text);
      return parse(typed, SpecText.of(name, typed), mistakes);
    } catch (CharacterCodingException e) {
      mistakes.add(top, "the file is not UTF-8; save it as UTF-8");
    } catch (IOException e) {
      mistakes.add(top, "cannot read the file: " + e);
    }
    return Optional.empty();
  }

  private static Optional<Value> parse(String typed, SpecText file, Mistakes mistakes) {
    Location top = new Location(file.name(), 1, 1);
    try {
      Node root = new Yaml(options()).compose(new StringReader(typed));
      if (root == null) {
        mistakes.add(top, "the spec is empty; list its checks under \"tables\", or delete it");
      } else if (expandedSize(root, 0, new IdentityHashMap<>()) > MAX_NODES) {
        mistakes.add(
            top,
            "with its aliases written out, the spec is past the limit of 2,000,000 values or 50"
                + " levels; use fewer aliases inside aliases");
      } else {
        return Optional.of(new Value(root, "the spec", file, mistakes));
      }
    } catch (MarkedYAMLException e) {
      mistakes.add(file.locate(e.getProblemMark()), describe(e));
    } catch (YAMLException e) {
      mistakes.add(top, "not valid YAML: " + e.getMessage());
    }
    return Optional.empty();
  }

  private static LoaderOptions options() {
    LoaderOptions options = new LoaderOptions();
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    options.setNestingDepthLimit(MAX_DEPTH);
    return options;
  }

  private static String describe(MarkedYAMLException error) {
    String context = error.getContext() == null ? "" : error.getContext() + ", ";
    boolean inFlow = context.contains("flow");
    return "not valid YAML: "
        + context
        + error.getProblem()
        + (inFlow
            ? "; inside {…} and […], put quotes around a value that holds ${…}, brackets or commas"
            : "");
  }

  /** Counts a shared node each time it is used, while visiting it once. */
  private static long expandedSize(Node node, int depth, IdentityHashMap<Node, Long> sizes) {
    Long known =
        depth > MAX_DEPTH ? Long.valueOf(MAX_NODES + 1L) : sizes.putIfAbsent(node, MAX_NODES + 1L);
    if (known != null) {
      return known;
    }
    long size = 1;
    for (Node child : children(node)) {
      size = Math.min(size + expandedSize(child, depth + 1, sizes), MAX_NODES + 1L);
    }
    sizes.put(node, size);
    return size;
  }

  static List<Node> children(Node node) {
    if (node instanceof MappingNode mapping) {
      return mapping.getValue().stream()
          .flatMap(entry -> Stream.of(entry.getKeyNode(), entry.getValueNode()))
          .toList();
    }
    return node instanceof SequenceNode sequence ? sequence.getValue() : List.of();
  }
}
