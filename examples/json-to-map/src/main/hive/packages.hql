-- Turns two objects of each manifest into maps. ods.parsed reads the same files through a JSON parser.
ALTER TABLE ods.parsed ADD IF NOT EXISTS PARTITION (dt = '${dt}');

INSERT OVERWRITE TABLE dw.packages PARTITION (dt = '${dt}')
SELECT p.name, m.manifest, p.scripts, p.dependencies
FROM ods.manifests m
JOIN ods.parsed p ON p.name = get_json_object(m.manifest, '$.name')
WHERE m.dt = '${dt}' AND p.dt = '${dt}';
