# Without OUTER, a document with no element is lost.
# fails: null, missing-key, empty-array
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE no_outer STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        place,
        CAST(get_json_object(line, concat('$.scores[', place, ']')) AS INT) AS score
      FROM log
      LATERAL VIEW posexplode(split(nullif(get_json_object(line, '$.scores'), '[]'), ',')) scores AS place, unused;
tables:
  - table: no_outer
    key: [id, place]
    source: {table: log, json: line, each: {path: "$.scores", outer: true}, key: ["$.id", "@index"]}
    pairs:
      - columns:
          score: "@"
