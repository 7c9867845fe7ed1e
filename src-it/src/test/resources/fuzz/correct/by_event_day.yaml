# The partition comes from the event's time, through a staging table, a rename, a view and a query.
vars: {dt: 2026-12-01}
setup:
  - sql: |
      CREATE TABLE log (line STRING) PARTITIONED BY (dt STRING);
  - sql: |
      CREATE TABLE staged STORED AS ORC AS SELECT get_json_object(line, '$.data') AS data, dt FROM log;
      ALTER TABLE staged RENAME TO events;
      CREATE VIEW recent AS SELECT data FROM events WHERE dt >= '${dt}';
      CREATE TABLE by_event_day (id STRING, page STRING) PARTITIONED BY (day STRING) STORED AS ORC;
      INSERT OVERWRITE TABLE by_event_day PARTITION (day)
      SELECT id, page, from_unixtime(CAST(t AS BIGINT), 'yyyy-MM-dd')
      FROM recent LATERAL VIEW json_tuple(data, 'id', 'page', 't') fields AS id, page, t;
tables:
  - table: by_event_day
    partition: {day: "${dt}"}
    key: [id]
    source: {query: SELECT data FROM recent, json: data, key: ["$.id"]}
    pairs:
      - columns:
          page: "$.page"
          day: {path: "$.t", time: epoch-seconds, format: yyyy-MM-dd}
