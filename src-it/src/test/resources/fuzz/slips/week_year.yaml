# YYYY is the year of the week.
# fails: year-end
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE week_year STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        date_format(from_utc_timestamp(CAST(get_json_object(line, '$.t') AS BIGINT), 'Asia/Shanghai'), 'YYYYMMdd') AS paid_day
      FROM log;
tables:
  - table: week_year
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          paid_day: {path: "$.t", time: epoch-millis, zone: Asia/Shanghai, format: yyyyMMdd}
