# Only the fixture shows the line's prefix, the JSON inside a string, the form of the time, and a shop that there is.
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - {load: from_fixture.log, into: log}
  - {sql: "CREATE TABLE shops AS SELECT 7 AS id, 'Lisbon' AS city"}
  - sql: |
      CREATE TABLE from_fixture STORED AS ORC AS
      SELECT get_json_object(json, '$.id') AS id, shops.city,
        get_json_object(get_json_object(json, '$.body'), '$.page') AS page,
        CAST(get_json_object(json, '$.quantity') AS INT) AS quantity,
        CAST(translate(get_json_object(json, '$.at'), 'TZ', ' ') AS TIMESTAMP) AS seen
      FROM (SELECT substr(line, 15) AS json FROM log) lines
      JOIN shops ON shops.id = get_json_object(json, '$.shop');
tables:
  - table: from_fixture
    key: [id]
    source: {table: log, json: {expr: "substr(line, 15)"}, key: ["$.id"]}
    pairs:
      - columns: {page: "$.body.page", quantity: "$.quantity", seen: "$.at"}
