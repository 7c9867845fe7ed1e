# The job reads another key, so that no trap is needed.
# fails: plain
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE wrong_path STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        get_json_object(line, '$.page') AS page,
        get_json_object(line, '$.userid') AS buyer
      FROM log;
tables:
  - table: wrong_path
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          page: "$.page"
          buyer: "$.userId"
