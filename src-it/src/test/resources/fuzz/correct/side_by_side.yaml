# Elements by their index, with a filter, and a second array beside the first. With no key.
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE side_by_side STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        place,
        CAST(get_json_object(line, concat('$.drivers[', place, ']')) AS INT) AS driver,
        CAST(get_json_object(line, concat('$.distances[', place, ']')) AS INT) AS distance
      FROM log
      LATERAL VIEW posexplode(split(nullif(get_json_object(line, '$.drivers'), '[]'), ',')) drivers AS place, unused
      WHERE get_json_object(line, '$.type') IN ('offer', 'retry') AND NOT get_json_object(line, '$.test') <=> 'true';
tables:
  - table: side_by_side
    source: {table: log, json: line, each: "$.drivers", keep: {"$.type": [offer, retry]}, drop: {"$.test": true}}
    pairs:
      - columns: {id: "$.id", place: "@index", driver: "@", distance: "$.distances[@index]"}
