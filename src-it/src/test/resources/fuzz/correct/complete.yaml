# Columns must take every key of each element, which a map holds as well.
setup:
  - sql: |
      CREATE TABLE log (line STRING) LOCATION '/landing';
  - sql: |
      CREATE EXTERNAL TABLE parsed (id STRING, items ARRAY<MAP<STRING, STRING>>)
      ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.JsonSerDe' LOCATION '/landing';
      CREATE TABLE complete STORED AS ORC AS
      SELECT id, place, item, item['sku'] AS sku, item['colour'] AS colour
      FROM parsed LATERAL VIEW posexplode(items) exploded AS place, item;
tables:
  - table: complete
    key: [id, place]
    source: {table: log, json: line, each: "$.items", key: ["$.id", "@index"]}
    pairs:
      - {path: "@", map: item}
      - {columns: {sku: "@.sku", colour: "@.colour"}, complete: true}
