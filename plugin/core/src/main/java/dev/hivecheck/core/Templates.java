package dev.hivecheck.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.util.Map;

/**
 * Fills the HTML templates in {@code dev/hivecheck/core/pages}, which escape every value unless
 * they say otherwise.
 */
public final class Templates {
  private Templates() {}

  public static byte[] render(String page, Map<String, Object> values) {
    StringWriter html = new StringWriter();
    new DefaultMustacheFactory(
            name ->
                new InputStreamReader(
                    requireNonNull(Templates.class.getResourceAsStream("pages/" + name)), UTF_8))
        .compile(page + ".html")
        .execute(html, values);
    return html.toString().getBytes(UTF_8);
  }
}
