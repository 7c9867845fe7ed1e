SELECT sum(rows_0),
  hivecheck_tally(signature_1, '', rows_0),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_2, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(coalesce(sum_3, 0L) AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_4, 0L) AS STRING), CAST(coalesce(sum_5, 0L) AS STRING))))
FROM (
  SELECT count(*) AS rows_0,
    hc_1.signature AS signature_1,
    hc_2 AS bucket_2,
    sum(hc_1.elements) AS sum_3,
    sum(hc_1.source) AS sum_4,
    sum(hc_1.entries) AS sum_5
  FROM (
    SELECT *,
      hc_1.bucket AS hc_2
    FROM (
      SELECT hivecheck_compare(hivecheck_pack(`id`), 'v6:source:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS hc_1
      FROM `ods`.`log`
    ) layer0
    WHERE rand() >= 0
  ) layer1
  WHERE rand() >= 0
  GROUP BY hc_1.signature, hc_2
) grouped;

SELECT sum(rows_0),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_1, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(coalesce(sum_2, 0L) AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_3, 0L) AS STRING), CAST(0L AS STRING))))
FROM (
  SELECT count(*) AS rows_0,
    hc_2 AS bucket_1,
    sum(hc_1.elements) AS sum_2,
    sum(hc_1.target) AS sum_3
  FROM (
    SELECT *,
      hc_1.bucket AS hc_2
    FROM (
      SELECT hivecheck_compare(hivecheck_pack(`id`), 'v6:target:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS hc_1
      FROM `dw`.`events`
    ) layer0
    WHERE rand() >= 0
  ) layer1
  WHERE rand() >= 0
  GROUP BY hc_2
) grouped;

SELECT part, sum(elements), sum(entries), sum(source), sum(target), hivecheck_tally(tally)
FROM (
  SELECT hivecheck_match(grp, loose_digest, payload, place, 'v6:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS (part, elements, entries, source, target, tally)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v6:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}', sent_0, '') AS (grp, loose_digest, payload)
        FROM (
          SELECT hc_2 AS `bucket`,
            hivecheck_pack(hc_3) AS `sent_0`
          FROM (
            SELECT *,
              hc_1.bucket AS hc_2
            FROM (
              SELECT hivecheck_compare(hivecheck_pack(`id`), 'v6:source:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS hc_1,
                `id` AS hc_3
              FROM `ods`.`log`
            ) layer0
            WHERE rand() >= 0
          ) layer1
          WHERE rand() >= 0 AND (hc_2 IS NULL OR hc_2 IN (7L, 1000L))
          DISTRIBUTE BY `bucket`
        ) picked
      ) source_rows
      UNION ALL
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v6:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}', sent_0, '') AS (grp, loose_digest, payload)
        FROM (
          SELECT hc_2 AS `bucket`,
            hivecheck_pack(hc_3) AS `sent_0`
          FROM (
            SELECT *,
              hc_1.bucket AS hc_2
            FROM (
              SELECT hivecheck_compare(hivecheck_pack(`id`), 'v6:target:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS hc_1,
                `id` AS hc_3
              FROM `dw`.`events`
            ) layer0
            WHERE rand() >= 0
          ) layer1
          WHERE rand() >= 0 AND (hc_2 IS NULL OR hc_2 IN (7L, 1000L))
          DISTRIBUTE BY `bucket`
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
  SELECT hivecheck_differing(grp, loose_digest, payload, place, '0', 'v6:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS (row_key, row_count, differences)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v6:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}', hivecheck_pack(`id`), '') AS (grp, loose_digest, payload)
        FROM `ods`.`log`
      ) source_rows
      UNION ALL
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v6:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}', hivecheck_pack(`id`), '') AS (grp, loose_digest, payload)
        FROM `dw`.`events`
      ) target_rows
    ) both_sides
  ) in_order
) differing;
