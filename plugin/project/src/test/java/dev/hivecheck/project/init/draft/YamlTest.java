package dev.hivecheck.project.init.draft;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

class YamlTest {
  private static Node parse(String yaml) {
    return new org.yaml.snakeyaml.Yaml().compose(new StringReader(yaml));
  }

  @Property(tries = 2000, seed = "1")
  void anyTextComesBackFromAListAndNeverAsNull(@ForAll("texts") String text) {
    ScalarNode item =
        (ScalarNode) ((SequenceNode) parse(Yaml.list(List.of(text)))).getValue().get(0);
    assertThat(item.getValue()).isEqualTo(text);
    assertThat(item.getTag()).isNotEqualTo(Tag.NULL);
  }

  @Property(tries = 2000, seed = "2")
  void noTextEndsAComment(@ForAll("texts") String text) {
    assertThat(parse(Yaml.comment(text + "key: value"))).isNull();
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.oneOf(
        Arbitraries.strings().ofMaxLength(8),
        Arbitraries.strings().withChars("a1-.:#,'\"\\{}[] \n\r\t\u0085\u2028~").ofMaxLength(6),
        Arbitraries.of("null", "NULL", "~", ""));
  }
}
