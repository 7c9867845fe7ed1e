# A map of the keys that there were when the job was written.
# fails: comma, chinese, inner-space, missing-key, empty-object, null, new-key, dotted-key, colon-key, capital-key, empty-key, unicode-escape
setup:
  - sql: |
      CREATE TABLE log (line STRING);
  - sql: |
      CREATE TABLE fixed_keys STORED AS ORC AS
      SELECT get_json_object(line, '$.id') AS id,
        line,
        map('os', get_json_object(line, '$.device.os'), 'model', get_json_object(line, '$.device.model')) AS device
      FROM log;
tables:
  - table: fixed_keys
    key: [id]
    pairs: [{json: line, path: "$.device", map: device}]
