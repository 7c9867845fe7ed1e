# New York is four hours behind in summer only.
# fails: year-end, clock-change
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE fixed_offset STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        from_utc_timestamp(CAST(get_json_object(line, '$.t') AS BIGINT), 'GMT-4') AS paid_at
      FROM log;
tables:
  - table: fixed_offset
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          paid_at: {path: "$.t", time: epoch-millis, zone: America/New_York}
