package dev.hivecheck.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The pairs in {@code pairs.jsonl} are model-labelled. */
class CasesTest {
  @TestFactory
  Stream<DynamicTest> eachPairGetsItsKinds() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/pairs.jsonl")).stream()
        .map(line -> JsonReader.readValid(line).members())
        .map(pair -> DynamicTest.dynamicTest(pair.get("name").text(), () -> check(pair)));
  }

  private static void check(Map<String, Json> pair) {
    Map<String, String> entries = new LinkedHashMap<>();
    pair.get("map")
        .members()
        .forEach((key, value) -> entries.put(key, value.is(Json.Type.NULL) ? null : value.text()));
    Cell map = pair.get("map").is(Json.Type.NULL) ? Cell.NULL : Rows.map(entries);
    String json = pair.get("json").is(Json.Type.NULL) ? "" : pair.get("json").text();

    assertThat(Rows.check(json, map).kinds())
        .isEqualTo(pair.get("kinds").items().stream().map(Json::text).toList());
  }
}
