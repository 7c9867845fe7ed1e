-- The popular way: strip the braces and quotes, then split at commas and colons.
-- It runs with no error, and corrupts every entry that holds one of those characters.
INSERT OVERWRITE TABLE dw.packages PARTITION (dt = '${dt}')
SELECT
  get_json_object(manifest, '$.name'),
  manifest,
  str_to_map(regexp_replace(get_json_object(manifest, '$.scripts'), '[{}"]', ''), ',', ':'),
  str_to_map(regexp_replace(get_json_object(manifest, '$.dependencies'), '[{}"]', ''), ',', ':')
FROM ods.manifests
WHERE dt = '${dt}';
