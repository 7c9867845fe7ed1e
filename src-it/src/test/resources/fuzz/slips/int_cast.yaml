# An INT on the way to a BIGINT.
# fails: largest-number, smallest-number, many-digits
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE int_cast (id STRING, bytes BIGINT) STORED AS ORC;
      INSERT INTO int_cast
      SELECT get_json_object(line, '$.id'),
        CAST(get_json_object(line, '$.bytes') AS INT)
      FROM log;
tables:
  - table: int_cast
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          bytes: "$.bytes"
