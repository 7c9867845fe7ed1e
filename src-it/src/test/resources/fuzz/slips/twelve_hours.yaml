# hh counts from 1 to 12.
# fails: noon, midnight
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE twelve_hours STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        date_format(from_utc_timestamp(CAST(get_json_object(line, '$.t') AS BIGINT), 'Asia/Shanghai'), 'yyyyMMdd hh') AS paid_hour
      FROM log;
tables:
  - table: twelve_hours
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          paid_hour: {path: "$.t", time: epoch-millis, zone: Asia/Shanghai, format: yyyyMMdd HH}
