# One code is mistyped.
# fails: listed-value
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE wrong_code STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        CASE get_json_object(line, '$.st') WHEN 'P' THEN 'paid' WHEN 'r' THEN 'refunded' END AS status
      FROM log;
tables:
  - table: wrong_code
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          status: {path: "$.st", values: {P: paid, R: refunded}, otherwise: null}
