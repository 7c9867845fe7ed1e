# A cast to VARCHAR cuts with no word, and trim is not in the spec.
# fails: outer-spaces, long-string
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE short_varchar STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        CAST(CAST(trim(get_json_object(line, '$.url')) AS VARCHAR(255)) AS STRING) AS url
      FROM log;
tables:
  - table: short_varchar
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          url: "$.url"
