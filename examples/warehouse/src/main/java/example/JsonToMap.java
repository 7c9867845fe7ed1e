package example;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.UDF;

/** {@code json_to_map(json)}: an object's members, with nested values as JSON text. */
@SuppressWarnings("deprecation")
public final class JsonToMap extends UDF {
  public Map<String, String> evaluate(String json) {
    if (json == null) {
      return null;
    }
    Map<String, String> map = new LinkedHashMap<>();
    JsonParser.parseString(json)
        .getAsJsonObject()
        .entrySet()
        .forEach(member -> map.put(member.getKey(), text(member.getValue())));
    return map;
  }

  private static String text(JsonElement value) {
    if (value.isJsonNull()) {
      return null;
    }
    return value.isJsonPrimitive() ? value.getAsString() : value.toString();
  }
}
