CREATE TABLE events STORED AS ORC AS
SELECT 17 AS event_id, '{"a":"1","bundle.ver.demo":"1.2"}' AS j, map('a', '1') AS m;
