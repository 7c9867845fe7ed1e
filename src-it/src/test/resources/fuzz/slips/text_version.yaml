# As text, version 9 is later than 10.
# fails: tenth-version
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE text_version STORED AS ORC AS
      SELECT id, status FROM (
        SELECT get_json_object(line, '$.id') AS id, get_json_object(line, '$.st') AS status,
          row_number() OVER (PARTITION BY get_json_object(line, '$.id') ORDER BY get_json_object(line, '$.version') DESC) AS newness
        FROM log
      ) versions
      WHERE newness = 1;
tables:
  - table: text_version
    key: [id]
    source: {table: log, json: line, key: ["$.id"], latest: ["$.version"]}
    pairs:
      - columns:
          status: "$.st"
