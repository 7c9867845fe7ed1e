# Only the job's casts say what these strings hold. One of them names a partition.
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE string_columns (id STRING, likes STRING, shown STRING) PARTITIONED BY (country STRING) STORED AS ORC;
      INSERT OVERWRITE TABLE string_columns PARTITION (country)
      SELECT id, CAST(likes AS INT), CAST(shown AS VARCHAR(1)), country
      FROM log LATERAL VIEW json_tuple(line, 'id', 'likes', 'shown', 'country') fields AS id, likes, shown, country;
tables:
  - table: string_columns
    key: [id]
    source: {table: log, json: line, key: ["$.id"]}
    pairs:
      - columns:
          likes: "$.likes"
          shown: "$.shown"
          country: "$.country"
