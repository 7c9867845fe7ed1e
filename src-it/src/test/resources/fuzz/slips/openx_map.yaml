# The OpenX SerDe puts a map's keys into lower case.
# fails: capital-key
setup:
  - sql: |
      CREATE TABLE log (line STRING) LOCATION '/landing';
  - sql: |
      CREATE EXTERNAL TABLE parsed (id STRING, labels MAP<STRING, STRING>)
      ROW FORMAT SERDE 'org.openx.data.jsonserde.JsonSerDe' LOCATION '/landing';
      CREATE TABLE openx_map STORED AS ORC AS SELECT * FROM parsed;
tables:
  - table: openx_map
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs: [{path: "$.labels", map: labels}]
