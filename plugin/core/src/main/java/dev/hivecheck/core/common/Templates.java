package dev.hivecheck.core.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/**
 * Fills an HTML template that lies beside a class. It escapes every value unless it says otherwise.
 */
public final class Templates {
  private Templates() {}

  public static byte[] render(Class<?> neighbour, String page, Map<String, Object> values) {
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
}
