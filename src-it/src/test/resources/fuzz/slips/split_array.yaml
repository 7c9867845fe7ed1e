# An empty array gives one row of NULLs, which has nothing of its own document in it. With no key.
# fails: empty-array
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE split_array STORED AS ORC AS
      SELECT CAST(score AS INT) AS score
      FROM log
      LATERAL VIEW explode(split(translate(get_json_object(line, '$.scores'), '[]', ''), ',')) scores AS score;
tables:
  - table: split_array
    source: {table: log, json: line, each: "$.scores"}
    pairs:
      - columns:
          score: "@"
