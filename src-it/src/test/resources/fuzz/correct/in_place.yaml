# The job rewrites the table that it reads, whose rows come from a script.
setup:
  - sql: |
      CREATE TABLE log (id INT, line STRING, likes STRING) STORED AS ORC;
  - sql: |
      INSERT INTO log VALUES (1, '{"likes":"5"}', NULL);
      INSERT OVERWRITE TABLE log SELECT id, line, CAST(get_json_object(line, '$.likes') AS INT) FROM log;
tables:
  - table: log
    name: in_place
    key: [id]
    pairs:
      - {json: line, columns: {likes: "$.likes"}}
