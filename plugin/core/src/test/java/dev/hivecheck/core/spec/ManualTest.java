package dev.hivecheck.core.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import dev.hivecheck.core.Specs;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.ProjectFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the manual, the JSON Schema and the reader in step. */
class ManualTest {
  private static final Path ROOT = Path.of("../..");

  /** For each object in the schema, a spec with an unknown key in that place. */
  private static final Map<String, String> PLACES =
      Map.ofEntries(
          Map.entry("spec", "{KEY}"),
          Map.entry("table", "tables: [{KEY}]"),
          Map.entry("source", "tables: [{source: {KEY}}]"),
          Map.entry("pair", "tables: [{pairs: [{KEY}]}]"),
          Map.entry("column", "tables: [{pairs: [{columns: {c: {KEY}}}]}]"),
          Map.entry("expression", "tables: [{pairs: [{json: {KEY}}]}]"),
          Map.entry("rule", "tables: [{rules: [{KEY}]}]"),
          Map.entry("load", "setup: [{load: a, KEY}]"),
          Map.entry("step", "tables: [{source: {each: {KEY}}}]"),
          Map.entry("computed", "vars: {a: {KEY}}"),
          Map.entry("run", "setup: [{run: a, KEY}]"),
          Map.entry("sql", "setup: [{sql: a, KEY}]"));

  @TempDir Path folder;

  private List<String> choices(String yaml) {
    String message =
        catchThrowableOfType(HivecheckException.class, () -> Specs.read(folder, yaml)).getMessage();
    return List.of(
        message.replaceAll("(?s).*zzzzzzzzzz\"[^\n]*choose from ([^\n]*).*", "$1").split(", "));
  }

  @Test
  void theSchemaKnowsJustTheReadersKeys() {
    Json definitions =
        JsonReader.readValid(
                ProjectFiles.read(ROOT.resolve("docs/hivecheck.schema.json"), "schema"))
            .member("definitions");

    assertThat(
            definitions.members().keySet().stream()
                .filter(name -> !definitions.member(name).member("properties").members().isEmpty()))
        .containsExactlyInAnyOrderElementsOf(PLACES.keySet());
    PLACES.forEach(
        (name, yaml) ->
            assertThat(definitions.member(name).member("properties").members().keySet())
                .as(name)
                .containsExactlyInAnyOrderElementsOf(
                    choices(yaml.replace("KEY", "zzzzzzzzzz: 1"))));
    assertThat(
            Stream.concat(
                    definitions.member("kind").member("enum").items().stream(),
                    Stream.of(
                        definitions.member("tableKind").member("anyOf").item(1).member("const")))
                .map(Json::text)
                .toList())
        .isEqualTo(choices("tables: [{allow: zzzzzzzzzz}]"));
  }

  @Test
  void theSchemaAndTheManualNameEachTrap() {
    List<String> traps = Stream.of(Trap.values()).skip(1).map(Trap::toString).toList();
    Json schema =
        JsonReader.readValid(
            ProjectFiles.read(ROOT.resolve("docs/hivecheck.schema.json"), "schema"));

    assertThat(schema.member("definitions").member("trap").member("enum").map(Json::text))
        .isEqualTo(traps);
    assertThat(ROOT.resolve("docs/fuzz.md"))
        .content(UTF_8)
        .contains(traps.stream().map(trap -> "`" + trap + "`").toList());
  }

  @Test
  void aTrapThatIsTurnedOffMustBeOne() {
    assertThat(
            Specs.read(
                    folder,
                    "skipTraps: [null, TAB]\n"
                        + "tables: [{table: t, key: k, unique: true, skipTraps: emoji}]")
                .specs()
                .get(0)
                .tables()
                .get(0)
                .table()
                .skippedTraps())
        .containsExactlyInAnyOrder(Trap.NULL, Trap.TAB, Trap.EMOJI);
    for (String typed : List.of("linebreak", "plain")) {
      assertThatThrownBy(
              () ->
                  Specs.read(
                      folder,
                      "tables:\n- {table: t, key: k, unique: true, skipTraps: " + typed + "}"))
          .hasMessageContainingAll("events.yaml:2", "\"" + typed + "\" is not known here");
    }
  }

  @Test
  void everySpecInTheManualCanBeRead() {
    List<String> specs =
        Stream.concat(
                Stream.of(ROOT.resolve("README.md")),
                ProjectFiles.find(ROOT.resolve("docs"), "md").stream())
            .flatMap(
                page ->
                    Pattern.compile("(?s)```yaml\n(.*?)```")
                        .matcher(ProjectFiles.read(page, "page"))
                        .results())
            .map(block -> block.group(1))
            .filter(yaml -> !yaml.startsWith("# .git"))
            .toList();
    Path spec = folder.resolve("src/test/hivecheck");

    assertThat(specs).hasSizeGreaterThan(3);
    for (String yaml : specs) {
      Pattern.compile("[\\w./*]+\\.(hql|sql|sh|py|jsonl|csv)")
          .matcher(yaml)
          .results()
          .forEach(
              file ->
                  ProjectFiles.write(
                      spec.resolve(file.group().replace('*', 'a')).normalize(), new byte[0]));
      assertThat(Specs.read(spec, yaml).checks()).as(yaml).isNotEmpty();
    }
  }
}
