# Rows that agree count once, also those of different documents. With no key.
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE distinct_values STORED AS ORC AS
      SELECT DISTINCT lower(trim(get_json_object(line, '$.email'))) AS email, CAST(get_json_object(line, '$.opted') AS BOOLEAN) AS opted
      FROM log;
tables:
  - table: distinct_values
    source: {table: log, json: line, distinct: values}
    pairs:
      - columns:
          email: {path: "$.email", text: [trim, lower]}
          opted: "$.opted"
