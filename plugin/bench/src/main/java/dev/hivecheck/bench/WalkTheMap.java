package dev.hivecheck.bench;

import java.util.Map;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.json.JSONException;
import org.json.JSONObject;

/**
 * The usual home-made function, as a baseline: it parses the document, and looks up each of the
 * map's keys.
 */
public final class WalkTheMap extends UDF {
  public boolean evaluate(Map<String, String> map, String json) throws JSONException {
    JSONObject document = new JSONObject(json);
    for (Map.Entry<String, String> entry : map.entrySet()) {
      if (!entry.getValue().equals(String.valueOf(document.opt(entry.getKey())))) {
        return false;
      }
    }
    return true;
  }
}
