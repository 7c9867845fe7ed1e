# NULL <> 'true' is not true.
# fails: null, missing-key
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE null_filter STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        get_json_object(line, '$.page') AS page
      FROM log
      WHERE get_json_object(line, '$.test') <> 'true';
tables:
  - table: null_filter
    key: [id]
    source: {table: log, json: line, key: ["$.id"], drop: {"$.test": true}}
    pairs:
      - columns:
          page: "$.page"
