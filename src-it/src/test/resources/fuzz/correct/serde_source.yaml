# The source has no JSON column: its SerDe makes the columns that the job copies.
setup:
  - sql: |
      CREATE TABLE log (id STRING, stars DOUBLE, author STRUCT<name: STRING>, tags ARRAY<STRING>)
      ROW FORMAT SERDE 'org.openx.data.jsonserde.JsonSerDe';
  - sql: |
      CREATE TABLE serde_source STORED AS ORC AS SELECT id, stars, author.name AS author, tags FROM log;
tables:
  - table: serde_source
    source: {table: log}
    same: {id: id, stars: stars, author: {expr: author.name}, tags: tags}
