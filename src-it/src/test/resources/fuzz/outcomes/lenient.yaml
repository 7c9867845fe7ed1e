# One trap is turned off, one of the two checks only warns, and a tolerance for real rows excuses nothing.
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE lenient STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        lower(get_json_object(line, '$.name')) AS name,
        trim(get_json_object(line, '$.city')) AS city
      FROM log;
tables:
  - table: lenient
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    skipTraps: [backslash-n]
    pairs:
      - {name: name, columns: {name: "$.name"}, tolerate: 100%}
      - {name: city, columns: {city: "$.city"}, severity: warn}
