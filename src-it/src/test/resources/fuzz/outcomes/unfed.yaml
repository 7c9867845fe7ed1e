# Entries that no document can reach, and one that is broken.
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE shops (id STRING, city STRING) STORED AS ORC;
      CREATE TABLE joined STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id, city FROM log JOIN shops ON shops.id = get_json_object(line, '$.shop');
      CREATE TABLE filtered STORED AS ORC AS
      SELECT line, get_json_object(line, '$.page') AS page FROM log WHERE length(line) > 1000;
      CREATE TABLE no_job (line STRING, fields MAP<STRING, STRING>) STORED AS ORC;
      CREATE TABLE typed_in AS SELECT 'a' AS id;
      CREATE TABLE events (id STRING, line STRING) STORED AS ORC;
      CREATE TABLE copied_key STORED AS ORC AS SELECT id FROM events;
tables:
  - {table: shops, key: [id], unique: true}
  - {table: joined, key: [id], source: {table: log, json: line, key: ["$.id"]}}
  - {table: filtered, pairs: [{json: line, columns: {page: "$.page"}}]}
  - {table: no_job, pairs: [{json: line, map: fields}]}
  - {table: typed_in, key: [id], source: {table: log, json: line, key: ["$.id"]}}
  - {table: copied_key, key: [id], source: {table: events, json: line, key: ["$.id"]}}
  - {table: no_table, pairs: [{json: line, map: fields}]}
