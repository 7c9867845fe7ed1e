# The source is a text table with a key, a time and a filter of its own. What its columns cannot hold never reaches the job.
vars: {dt: 2026-12-01}
setup:
  - sql: |
      CREATE TABLE log (account INT, shop STRING, kind STRING, deleted DATE, received TIMESTAMP, line STRING) PARTITIONED BY (dt STRING);
  - sql: |
      CREATE TABLE copied_columns STORED AS ORC AS
      SELECT account, shop, received, get_json_object(line, '$.st') AS status FROM (
        SELECT *, row_number() OVER (PARTITION BY account ORDER BY received DESC) AS newness
        FROM log
        WHERE dt = '${dt}' AND kind = 'change' AND deleted IS NULL
      ) versions
      WHERE newness = 1;
tables:
  - table: copied_columns
    key: [account]
    source:
      table: log
      partition: {dt: "${dt}"}
      where: kind = 'change' AND deleted IS NULL
      json: line
      latest: [received]
    same: [shop, received]
    pairs:
      - columns: {status: "$.st"}
