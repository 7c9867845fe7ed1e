package dev.hivecheck.compare;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.Scope;
import java.util.Set;

/** Takes the members that a map or a struct should hold. */
final class ObjectExtractor implements Extractor {
  private final Expected.JsonObject expected;
  private final Set<String> ignored;

  ObjectExtractor(Expected.JsonObject expected) {
    this.expected = expected;
    this.ignored = expected.ignoredNames();
  }

  private boolean isCompared(String key) {
    return !ignored.contains(expected.isInStruct() ? Equality.fieldName(key) : key);
  }

  @Override
  public Extract extract(Scope scope) {
    Extract extract = new Extract();
    Json found = expected.path().find(scope, extract);
    Json object = found == null ? Json.NULL : found.unwrap(Json.Type.OBJECT);
    extract.foundPaths().set(0, found != null);
    if (!object.is(Json.Type.OBJECT) && !object.is(Json.Type.NULL)) {
      return extract.giveUp(Extract.notAn("object", object));
    }
    object
        .members()
        .forEach(
            (key, value) -> {
              if (isCompared(key)) {
                extract.members().put(key, value);
              }
            });
    object.conflictingKeys().stream().filter(this::isCompared).forEach(extract::conflict);
    return extract;
  }
}
