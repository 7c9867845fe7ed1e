# A pattern in place of a parser knows no escape, no space and no null.
# fails: quote, backslash, line-break, tab, control-character, backslash-n, null, missing-key, spacing, unicode-escape, escaped-slash
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE by_regex STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        regexp_extract(line, '"title":"([^"]*)"', 1) AS title
      FROM log;
tables:
  - table: by_regex
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          title: "$.title"
