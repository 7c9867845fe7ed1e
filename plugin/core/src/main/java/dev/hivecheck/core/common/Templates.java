package dev.hivecheck.core.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.util.Map;

/**
 * Fills an HTML template that lies beside a class. It escapes every value unless it says otherwise.
 */
public final class Templates {
  private Templates() {}

  public static byte[] render(Class<?> neighbour, String page, Map<String, Object> values) {
    StringWriter html = new StringWriter();
    new DefaultMustacheFactory(
            name ->
                new InputStreamReader(requireNonNull(neighbour.getResourceAsStream(name)), UTF_8))
        .compile(page + ".html")
        .execute(html, values);
    return html.toString().getBytes(UTF_8);
  }
}
