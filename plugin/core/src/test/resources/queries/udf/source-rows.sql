SELECT sum(rows_0),
  hivecheck_tally(signature_1, '', rows_0),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_2, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(rows_0 AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_3, 0L) AS STRING), CAST(coalesce(sum_4, 0L) AS STRING))))
FROM (
  SELECT count(*) AS rows_0,
    hc_1.signature AS signature_1,
    hc_1.bucket AS bucket_2,
    sum(hc_1.source) AS sum_3,
    sum(hc_1.entries) AS sum_4
  FROM (
    SELECT hivecheck_compare(hivecheck_pack(`id`), 'v7:source:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS hc_1
    FROM `ods`.`log`
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1.signature, hc_1.bucket
) grouped;

SELECT sum(rows_0),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_1, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(rows_0 AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_2, 0L) AS STRING), CAST(0L AS STRING))))
FROM (
  SELECT count(*) AS rows_0,
    hc_1.bucket AS bucket_1,
    sum(hc_1.target) AS sum_2
  FROM (
    SELECT hivecheck_compare(hivecheck_pack(`id`), 'v7:target:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS hc_1
    FROM `dw`.`events`
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1.bucket
) grouped;

SELECT part, sum(elements), sum(entries), sum(source), sum(target), hivecheck_tally(tally)
FROM (
  SELECT hivecheck_match(grp, loose_digest, payload, place, 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS (part, elements, entries, source, target, tally)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}', c0, '') AS (grp, loose_digest, payload)
        FROM (
          SELECT hivecheck_pack(hc_2) AS c0,
            hc_1.bucket AS c1
          FROM (
            SELECT hivecheck_compare(hivecheck_pack(`id`), 'v7:source:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS hc_1,
              `id` AS hc_2
            FROM `ods`.`log`
          ) layer0
          WHERE rand() >= 0 AND (hc_1.bucket IS NULL OR hc_1.bucket IN (7L, 1000L))
          DISTRIBUTE BY c1
        ) picked
      ) source_rows
      UNION ALL
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}', c0, '') AS (grp, loose_digest, payload)
        FROM (
          SELECT hivecheck_pack(hc_2) AS c0,
            hc_1.bucket AS c1
          FROM (
            SELECT hivecheck_compare(hivecheck_pack(`id`), 'v7:target:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS hc_1,
              `id` AS hc_2
            FROM `dw`.`events`
          ) layer0
          WHERE rand() >= 0 AND (hc_1.bucket IS NULL OR hc_1.bucket IN (7L, 1000L))
          DISTRIBUTE BY c1
        ) picked
      ) target_rows
    ) both_sides
  ) in_order
) by_task
GROUP BY part;

-- The rows of source-rows:rows
SELECT row_key[0] AS `id`,
  row_count,
  differences
FROM (
  SELECT hivecheck_differing(grp, loose_digest, payload, place, '0', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS (row_key, row_count, differences)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}', hivecheck_pack(`id`), '') AS (grp, loose_digest, payload)
        FROM `ods`.`log`
      ) source_rows
      UNION ALL
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}', hivecheck_pack(`id`), '') AS (grp, loose_digest, payload)
        FROM `dw`.`events`
      ) target_rows
    ) both_sides
  ) in_order
) differing;
