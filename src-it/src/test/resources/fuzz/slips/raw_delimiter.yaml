# The raw table itself cuts a document at its delimiter.
# fails: pipe
setup:
  - sql: |
      CREATE TABLE log (line STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY '|';
  - sql: |
      CREATE TABLE raw_delimiter STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        get_json_object(line, '$.page') AS page
      FROM log;
tables:
  - table: raw_delimiter
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          page: "$.page"
