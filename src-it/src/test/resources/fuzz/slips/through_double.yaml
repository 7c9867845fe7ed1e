# get_json_object reads a fraction as a DOUBLE, which has 17 digits. With no key.
# fails: largest-number, smallest-number, many-digits
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE through_double STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        CAST(get_json_object(line, '$.wei') AS DECIMAL(38, 18)) AS wei
      FROM log;
tables:
  - table: through_double
    source: {table: log, json: line}
    pairs:
      - columns:
          id: "$.id"
          wei: "$.wei"
