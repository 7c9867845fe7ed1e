# The job throws only when it has several rows.
# fails: plain
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE two_at_once STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        CAST(get_json_object(line, '$.on') AS BOOLEAN) AS active
      FROM log
      WHERE assert_true((SELECT count(*) FROM log) < 30) IS NULL;
tables:
  - table: two_at_once
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          active: "$.on"
