# Two traps are left. Only one expects a row, and the other makes one that is nobody's.
skipTraps: [largest-number, smallest-number, zero, negative, many-digits, exponent, null, missing-key, empty-object, many-elements,
  repeated-element, spacing, key-order]
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE stray_row STORED AS ORC AS
      SELECT CAST(score AS INT) AS score
      FROM log
      LATERAL VIEW explode(split(translate(get_json_object(line, '$.scores'), '[]', ''), ',')) scores AS score;
tables:
  - table: stray_row
    source: {table: log, json: line, each: "$.scores"}
    pairs:
      - columns:
          score: "@"
