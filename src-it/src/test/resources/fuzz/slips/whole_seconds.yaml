# from_unixtime drops the milliseconds.
# fails: fraction-of-second
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE whole_seconds STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        CAST(from_unixtime(CAST(get_json_object(line, '$.t') AS BIGINT) DIV 1000) AS TIMESTAMP) AS paid_at
      FROM log;
tables:
  - table: whole_seconds
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          paid_at: {path: "$.t", time: epoch-millis}
