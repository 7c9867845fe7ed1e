# A text table splits a row at a line break or a delimiter, and reads \N as NULL.
# fails: line-break, control-character, backslash-n
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE text_table STORED AS TEXTFILE AS
      SELECT get_json_object(line, '$.id') AS id,
        get_json_object(line, '$.remark') AS remark
      FROM log;
tables:
  - table: text_table
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          remark: "$.remark"
