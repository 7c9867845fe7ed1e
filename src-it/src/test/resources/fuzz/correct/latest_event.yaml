# The job has conditions that the spec leaves out, since there is no source.
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE latest_event STORED AS ORC AS
      SELECT account, line, status FROM (
        SELECT get_json_object(line, '$.account') AS account, line, get_json_object(line, '$.st') AS status,
          row_number() OVER (PARTITION BY get_json_object(line, '$.account') ORDER BY get_json_object(line, '$.ts') DESC) AS newness
        FROM log
        WHERE instr(lower(get_json_object(line, '$.module')), 'account') > 0 AND get_json_object(line, '$.user') IS NOT NULL
      ) versions
      WHERE newness = 1;
tables:
  - table: latest_event
    pairs:
      - {json: line, columns: {status: "$.st"}}
