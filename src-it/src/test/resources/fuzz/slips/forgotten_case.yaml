# The filter lacks its OR.
# fails: listed-value
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE forgotten_case STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        CAST(get_json_object(line, '$.total') AS INT) AS total
      FROM log
      WHERE get_json_object(line, '$.type') = 'pay';
tables:
  - table: forgotten_case
    key: [id]
    source: {table: log, json: line, key: ["$.id"], keep: [{"$.type": pay}, {"$.origin": till, "$.cash": true}]}
    pairs:
      - columns:
          total: "$.total"
