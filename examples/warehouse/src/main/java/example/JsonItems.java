package example;

import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDF;

/** {@code json_items(json)}: an array's elements, each as JSON text. */
@SuppressWarnings("deprecation")
public final class JsonItems extends UDF {
  public List<String> evaluate(String json) {
    List<String> items = new ArrayList<>();
    if (json != null) {
      JsonParser.parseString(json).getAsJsonArray().forEach(item -> items.add(item.toString()));
    }
    return items;
  }
}
