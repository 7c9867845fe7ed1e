# Every scalar type, with steps, in Parquet.
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE scalars (
        id BIGINT, tiny TINYINT, small SMALLINT, whole INT, big BIGINT, ratio FLOAT, lat DOUBLE, price DECIMAL(9, 2), active BOOLEAN,
        code CHAR(3), name VARCHAR(20), born DATE, seen TIMESTAMP, buyer STRING, email STRING, status STRING, amount DECIMAL(12, 2),
        cpu INT, first_tag STRING, paid_at TIMESTAMP, paid_day INT, logged TIMESTAMP
      ) STORED AS PARQUET;
      INSERT INTO scalars
      SELECT get_json_object(line, '$.id'), get_json_object(line, '$.tiny'), get_json_object(line, '$.small'), get_json_object(line, '$.whole'),
        get_json_object(line, '$.big'), get_json_object(line, '$.ratio'), get_json_object(line, '$.geo[0]'), get_json_object(line, '$.price'),
        CAST(get_json_object(line, '$.active') AS BOOLEAN), get_json_object(line, '$.code'), get_json_object(line, '$.name'),
        get_json_object(line, '$.born'), get_json_object(line, '$.seen'),
        coalesce(get_json_object(line, '$.user.id'), get_json_object(line, '$.uid')),
        lower(trim(get_json_object(line, '$.email'))),
        CASE get_json_object(line, '$.st') WHEN '1' THEN 'paid' WHEN '2' THEN 'refunded' ELSE 'other' END,
        CAST(get_json_object(line, '$.cents') AS DECIMAL(18, 0)) / 100,
        coalesce(nullif(get_json_object(line, '$.stats.cpu'), ''), '0'),
        get_json_object(line, '$.tags[0]'),
        from_utc_timestamp(CAST(get_json_object(line, '$.t') AS BIGINT), 'America/New_York'),
        date_format(from_utc_timestamp(CAST(get_json_object(line, '$.t') AS BIGINT), 'Europe/Berlin'), 'yyyyMMdd'),
        from_unixtime(unix_timestamp(get_json_object(line, '$.logged'), 'dd/MM/yyyy HH:mm:ss'))
      FROM log;
tables:
  - table: scalars
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          tiny: "$.tiny"
          small: "$.small"
          whole: "$.whole"
          big: "$.big"
          ratio: "$.ratio"
          lat: "$.geo[0]"
          price: "$.price"
          active: "$.active"
          code: "$.code"
          name: "$.name"
          born: "$.born"
          seen: "$.seen"
          buyer: ["$.user.id", "$.uid"]
          email: {path: "$.email", text: [trim, lower]}
          status: {path: "$.st", values: {1: paid, 2: refunded}, otherwise: other}
          amount: {path: "$.cents", divide: 100}
          cpu: {path: "$.stats.cpu", nullIf: "", default: 0}
          first_tag: "$.tags[0]"
          paid_at: {path: "$.t", time: epoch-millis, zone: America/New_York}
          paid_day: {path: "$.t", time: epoch-millis, zone: Europe/Berlin, format: yyyyMMdd}
          logged: {path: "$.logged", time: "dd/MM/yyyy HH:mm:ss"}
        complete: true
