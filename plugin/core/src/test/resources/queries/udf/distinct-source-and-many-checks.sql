SELECT sum(rows_0),
  sum(partition_rows_1),
  sum(partition_rows_2),
  hivecheck_tally(signature_3, '', rows_0),
  hivecheck_tally(signature_4, '', rows_0),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_5, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(rows_0 AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_6, 0L) AS STRING), CAST(coalesce(sum_7, 0L) AS STRING), CAST(coalesce(sum_8, 0L) AS STRING), CAST(coalesce(sum_9, 0L) AS STRING), CAST(coalesce(sum_10, 0L) AS STRING))))
FROM (
  SELECT count(*) AS rows_0,
    sum(hc_1) AS partition_rows_1,
    sum(hc_2) AS partition_rows_2,
    hc_3.signature AS signature_3,
    hc_4.signature AS signature_4,
    hc_5.bucket AS bucket_5,
    sum(hc_5.source) AS sum_6,
    sum(hc_3.source) AS sum_7,
    sum(hc_3.entries) AS sum_8,
    sum(hc_4.source) AS sum_9,
    sum(hc_4.entries) AS sum_10
  FROM (
    SELECT *,
      hivecheck_compare(hivecheck_pack(hivecheck_pack(hc_3.digests), hc_4.digests), 'v7:joint') AS hc_5
    FROM (
      SELECT if(partition0 = 1, 1L, 0L) AS hc_1,
        if(partition1 = 1, 1L, 0L) AS hc_2,
        hivecheck_compare(hivecheck_pack(hivecheck_pack(distinct0), distinct2), 'v7:source:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}') AS hc_3,
        hivecheck_compare(hivecheck_pack(distinct0), distinct1, 'v7:source:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}') AS hc_4
      FROM (
        SELECT hc_1 AS distinct0,
          hc_2 AS distinct1,
          hc_3 AS distinct2,
          max(hc_4) AS partition0,
          max(hc_5) AS partition1
        FROM (
          SELECT `id` AS hc_1,
            `j` AS hc_2,
            `price` AS hc_3,
            if(`dt` = 'a', 1, 0) AS hc_4,
            if(`dt` = 'b', 1, 0) AS hc_5
          FROM `ods`.`log`
          WHERE `dt` IN ('a', 'b')
        ) layer0
        WHERE rand() >= 0
        GROUP BY hc_1, hc_2, hc_3
      ) distinct_rows
    ) layer0
    WHERE rand() >= 0
  ) layer1
  WHERE rand() >= 0
  GROUP BY hc_3.signature, hc_4.signature, hc_5.bucket
) grouped;

SELECT sum(rows_0),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_1, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(rows_0 AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_2, 0L) AS STRING), CAST(coalesce(sum_3, 0L) AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_4, 0L) AS STRING), CAST(0L AS STRING)))),
  sum(broken_5),
  min(min_6),
  max(max_7)
FROM (
  SELECT count(*) AS rows_0,
    hc_3.bucket AS bucket_1,
    sum(hc_3.source) AS sum_2,
    sum(hc_1.target) AS sum_3,
    sum(hc_2.target) AS sum_4,
    sum(hc_4) AS broken_5,
    min(if(hc_4 > 0, hc_5, NULL)) AS min_6,
    max(if(hc_4 > 0, hc_5, NULL)) AS max_7
  FROM (
    SELECT *,
      hivecheck_compare(hivecheck_pack(hivecheck_pack(hc_1.digests), hc_2.digests), 'v7:joint') AS hc_3
    FROM (
      SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(`id`), `price`), 'v7:target:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}') AS hc_1,
        hivecheck_compare(hivecheck_pack(hivecheck_pack(`id`), `s`), 'v7:target:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}') AS hc_2,
        if((price > 0), 0L, 1L) AS hc_4,
        concat(coalesce(hex(CAST(`id` AS STRING)), 'N'), ',') AS hc_5
      FROM `dw`.`events`
      WHERE `dt` = 'a'
    ) layer0
    WHERE rand() >= 0
  ) layer1
  WHERE rand() >= 0
  GROUP BY hc_3.bucket
) grouped;

SELECT part, sum(elements), sum(entries), sum(source), sum(target), hivecheck_tally(tally)
FROM (
  SELECT hivecheck_match(grp, loose_digest, payload, place, 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}') AS (part, elements, entries, source, target, tally)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', c0, '', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', c1, c2) AS (grp, loose_digest, payload)
        FROM (
          SELECT hivecheck_pack(hivecheck_pack(hc_2), hc_3) AS c0,
            hivecheck_pack(hc_2) AS c1,
            hc_4 AS c2,
            hc_1.bucket AS c3
          FROM (
            SELECT hivecheck_compare(hivecheck_pack(distinct0), 'v7:source:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS hc_1,
              distinct0 AS hc_2,
              distinct2 AS hc_3,
              distinct1 AS hc_4
            FROM (
              SELECT hc_1 AS distinct0,
                hc_2 AS distinct1,
                hc_3 AS distinct2,
                max(hc_4) AS partition0,
                max(hc_5) AS partition1
              FROM (
                SELECT `id` AS hc_1,
                  `j` AS hc_2,
                  `price` AS hc_3,
                  if(`dt` = 'a', 1, 0) AS hc_4,
                  if(`dt` = 'b', 1, 0) AS hc_5
                FROM `ods`.`log`
                WHERE `dt` IN ('a', 'b')
              ) layer0
              WHERE rand() >= 0
              GROUP BY hc_1, hc_2, hc_3
            ) distinct_rows
          ) layer0
          WHERE rand() >= 0 AND (hc_1.bucket IS NULL OR hc_1.bucket IN (7L, 1000L))
          DISTRIBUTE BY c3
        ) picked
      ) source_rows
      UNION ALL
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', c0, '', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', c1, '') AS (grp, loose_digest, payload)
        FROM (
          SELECT hivecheck_pack(hivecheck_pack(hc_2), hc_3) AS c0,
            hivecheck_pack(hivecheck_pack(hc_2), hc_4) AS c1,
            hc_1.bucket AS c2
          FROM (
            SELECT hivecheck_compare(hivecheck_pack(`id`), 'v7:target:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":[]},"types":[],"allow":[]}') AS hc_1,
              `id` AS hc_2,
              `price` AS hc_3,
              `s` AS hc_4
            FROM `dw`.`events`
            WHERE `dt` = 'a'
          ) layer0
          WHERE rand() >= 0 AND (hc_1.bucket IS NULL OR hc_1.bucket IN (7L, 1000L))
          DISTRIBUTE BY c2
        ) picked
      ) target_rows
    ) both_sides
  ) in_order
) by_task
GROUP BY part;

-- The rows of distinct-source-and-many-checks:same
SELECT row_key[0] AS `id`,
  row_count,
  differences
FROM (
  SELECT hivecheck_differing(grp, loose_digest, payload, place, '0', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}') AS (row_key, row_count, differences)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(distinct0), distinct2), '', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', hivecheck_pack(distinct0), distinct1) AS (grp, loose_digest, payload)
        FROM (
          SELECT hc_1 AS distinct0,
            hc_2 AS distinct1,
            hc_3 AS distinct2,
            max(hc_4) AS partition0,
            max(hc_5) AS partition1
          FROM (
            SELECT `id` AS hc_1,
              `j` AS hc_2,
              `price` AS hc_3,
              if(`dt` = 'a', 1, 0) AS hc_4,
              if(`dt` = 'b', 1, 0) AS hc_5
            FROM `ods`.`log`
            WHERE `dt` IN ('a', 'b')
          ) layer0
          WHERE rand() >= 0
          GROUP BY hc_1, hc_2, hc_3
        ) distinct_rows
      ) source_rows
      UNION ALL
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), `price`), '', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), `s`), '') AS (grp, loose_digest, payload)
        FROM `dw`.`events`
        WHERE `dt` = 'a'
      ) target_rows
    ) both_sides
  ) in_order
) differing;

-- The rows of distinct-source-and-many-checks:s
SELECT row_key[0] AS `id`,
  row_count,
  differences
FROM (
  SELECT hivecheck_differing(grp, loose_digest, payload, place, '1', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}') AS (row_key, row_count, differences)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(distinct0), distinct2), '', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', hivecheck_pack(distinct0), distinct1) AS (grp, loose_digest, payload)
        FROM (
          SELECT hc_1 AS distinct0,
            hc_2 AS distinct1,
            hc_3 AS distinct2,
            max(hc_4) AS partition0,
            max(hc_5) AS partition1
          FROM (
            SELECT `id` AS hc_1,
              `j` AS hc_2,
              `price` AS hc_3,
              if(`dt` = 'a', 1, 0) AS hc_4,
              if(`dt` = 'b', 1, 0) AS hc_5
            FROM `ods`.`log`
            WHERE `dt` IN ('a', 'b')
          ) layer0
          WHERE rand() >= 0
          GROUP BY hc_1, hc_2, hc_3
        ) distinct_rows
      ) source_rows
      UNION ALL
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), `price`), '', 'v7:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), `s`), '') AS (grp, loose_digest, payload)
        FROM `dw`.`events`
        WHERE `dt` = 'a'
      ) target_rows
    ) both_sides
  ) in_order
) differing;

-- The rows of distinct-source-and-many-checks:positive
SELECT *
FROM (
  SELECT *, if((price > 0), false, true) AS is_broken
  FROM `dw`.`events`
  WHERE `dt` = 'a'
) checked
WHERE is_broken;
