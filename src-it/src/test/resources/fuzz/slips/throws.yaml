# The job throws at a tab, and at a negative amount. Neither hides that it lowers the name.
# fails: tab, capitals, backslash-n, smallest-number, negative
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE throws STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        lower(get_json_object(line, '$.name')) AS name,
        CAST(get_json_object(line, '$.amount') AS INT) AS amount
      FROM log
      WHERE assert_true(coalesce(instr(get_json_object(line, '$.name'), '\t') = 0, true)
        AND coalesce(CAST(get_json_object(line, '$.amount') AS INT) >= 0, true)) IS NULL;
tables:
  - table: throws
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          name: "$.name"
          amount: "$.amount"
