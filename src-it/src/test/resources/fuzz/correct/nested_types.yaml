# A SerDe reads the same files as a struct, an array of structs and a map of numbers.
setup:
  - sql: |
      CREATE TABLE log (line STRING) LOCATION '/landing';
  - sql: |
      CREATE EXTERNAL TABLE parsed (
        id STRING, buyer STRUCT<name: STRING, age: INT>, items ARRAY<STRUCT<sku: STRING, quantity: INT>>, counts MAP<STRING, BIGINT>
      ) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.JsonSerDe' LOCATION '/landing';
      CREATE TABLE nested_types STORED AS ORC AS SELECT * FROM parsed;
tables:
  - table: nested_types
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - {path: "$.buyer", map: buyer}
      - {path: "$.counts", map: counts}
      - columns: {items: "$.items"}
