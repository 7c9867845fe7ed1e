package dev.hivecheck.bench;

import dev.hivecheck.core.engine.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A job with conversions, a filter and an array in an array. Its documents are made up by SQL, and
 * Hive itself runs the job.
 */
record Shipments(String source, String target, long rows) {
  private static final String SPEC =
      """
      table: %s, key: [id, box, place],
      source: {table: %s, json: j, keep: {$.type: [pay, refund]}, %s
        each: [$.boxes, {path: "@.items", drop: {"@.gift": true}}], key: [$.id, "@@.no", "@index"]},
      pairs: [{columns: {
        buyer: {path: [$.user.id, $.uid]},
        name: {path: $.name, text: trim},
        status: {path: $.st, values: {P: paid, R: refunded}, otherwise: null},
        amount: {path: "@.cents", divide: 100},
        paid_at: {path: $.t, time: epoch-millis, zone: America/New_York},
        day: {path: $.t, time: epoch-millis, zone: Asia/Shanghai, format: yyyyMMdd},
        weight: "@@.weights[@index]"}}]
      """;

  private static final String JOB =
      """
      SELECT CAST(id AS BIGINT) AS id, item[0] + 1 AS box, item[1] AS place,
        coalesce(get_json_object(j, '$.user.id'), uid) AS buyer, trim(name) AS name,
        CASE st WHEN 'P' THEN 'paid' WHEN 'R' THEN 'refunded' END AS status,
        CAST(get_json_object(j, concat('$.boxes[', item[0], '].items[', item[1], '].cents')) / 100 AS DECIMAL(12,2)) AS amount,
        from_utc_timestamp(CAST(t AS BIGINT), 'America/New_York') AS paid_at,
        replace(CAST(to_date(from_utc_timestamp(CAST(t AS BIGINT), 'Asia/Shanghai')) AS STRING), '-', '') AS `day`,
        CAST(get_json_object(j, concat('$.boxes[', item[0], '].weights[', item[1], ']')) AS INT) AS weight
      FROM (SELECT j FROM %s WHERE get_json_object(j, '$.type') <> 'view') kept
      LATERAL VIEW json_tuple(j, 'id', 'uid', 'name', 'st', 't') fields AS id, uid, name, st, t
      LATERAL VIEW explode(array(array(0, 1), array(0, 2), array(1, 0))) items AS item
      """;

  /** Of five documents, four are kept, and each of those has three items that are no gifts. */
  static Shipments make(Session hive, long rows) {
    Shipments tables = new Shipments("shipments_" + rows, "shipped_items_" + rows, rows / 12 * 12);
    hive.command(
        """
        CREATE TABLE IF NOT EXISTS %s STORED AS ORC AS
        SELECT concat('{"id":', n, ',"version":', n %% 12, ',"type":"', if(n %% 5 = 4, 'view', if(n %% 2 = 0, 'pay', 'refund')),
          if(n %% 3 = 0, '","uid":"', '","user":{"id":"'), md5(CAST(n AS STRING)), if(n %% 3 = 0, '"', '"}'),
          ',"name":" 李 \\\\"', n, '\\\\"  ","st":"', substr('PRX', n %% 3 + 1, 1), '","t":', 1767225600000 + n * 250007L,
          ',"boxes":[{"no":1,"weights":[1,', n %% 977, ',', n %% 89, '],"items":[{"gift":true},{"cents":', n * 7, '},{"cents":"', n %% 1000,
          '"}]},{"no":2,"weights":[', n %% 13, '],"items":[{"cents":', -n, ',"tags":{"a":"b"}}]}]}') AS j
        FROM (SELECT 1) one LATERAL VIEW posexplode(split(space(%d), ' ')) numbers AS n, blank
        """
            .formatted(tables.source, rows / 12 * 5 - 1));
    hive.command(
        "CREATE TABLE IF NOT EXISTS "
            + tables.target
            + " STORED AS ORC AS "
            + JOB.formatted(tables.source));
    return tables;
  }

  List<Contender> race(Contenders ways) {
    String columns = "id, box, place, buyer, name, status, amount, paid_at, `day`, weight";
    List<Contender> race = new ArrayList<>();
    race.add(ways.bareReads(Map.of(source, "j", target, columns)));
    race.add(ways.job(List.of(columns.split(", ")), "(" + JOB.formatted(source) + ") job"));
    for (String method : Contenders.METHODS) {
      race.add(ways.check(method, SPEC.formatted(target, source, ""), rows, 0));
      race.add(
          ways.check(method, SPEC.formatted(target, source, "latest: $.version,"), rows, 0)
              .named(method + ", latest"));
    }
    return race;
  }
}
