# A MERGE that takes the empty string for NULL.
# fails: empty-string
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE merged (id STRING, page STRING) STORED AS ORC TBLPROPERTIES ('transactional' = 'true');
      MERGE INTO merged
      USING (SELECT get_json_object(line, '$.id') AS id, nullif(get_json_object(line, '$.page'), '') AS page FROM log) changes
      ON merged.id = changes.id
      WHEN NOT MATCHED THEN INSERT VALUES (changes.id, changes.page);
tables:
  - table: merged
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          page: "$.page"
