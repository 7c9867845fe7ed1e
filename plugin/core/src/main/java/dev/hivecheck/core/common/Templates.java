package dev.hivecheck.core.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.ByteArrayOutputStream;

/**
 * Fills an HTML template that lies beside a class. It escapes every value unless it says otherwise.
 */
public final class Templates {
  private Templates() {}

  public static byte[] render(Class<?> neighbour, String page, Map<String, Object> values) {
    // It grows in chunks, where the JDK's would hold a large page three times over.
    ByteArrayOutputStream html = new ByteArrayOutputStream();
    try (Writer out = new OutputStreamWriter(html, UTF_8)) {
      new DefaultMustacheFactory(name -> new StringReader(text(neighbour, name)))
          .compile(page + ".html")
          .execute(out, values);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return html.toByteArray();
  }

  /** A file beside a class, such as a style sheet, as it is. */
  public static String text(Class<?> neighbour, String name) {
    try {
      return IOUtils.toString(requireNonNull(neighbour.getResource(name)), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Some files as a page's one {@code script}, and the {@code scriptHash} by which its policy lets
   * that run.
   */
  public static Map<String, String> script(Class<?> neighbour, List<String> files) {
    // A browser hashes a script after it has made its line ends the same.
    String script =
        files.stream().map(name -> text(neighbour, name)).collect(joining("\n")).replace("\r", "");
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
      return Map.of("script", script, "scriptHash", Base64.getEncoder().encodeToString(hash));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
