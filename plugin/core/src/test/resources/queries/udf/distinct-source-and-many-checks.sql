SELECT sum(rows_0),
  sum(partition_rows_1),
  sum(partition_rows_2),
  sum(elements_3),
  sum(entries_4),
  sum(source_5),
  sum(target_6),
  hivecheck_tally(signature_7, sample_8, rows_0),
  sum(elements_9),
  sum(entries_10),
  sum(source_11),
  sum(target_12),
  hivecheck_tally(signature_13, sample_14, rows_0),
  sum(joint_15)
FROM (
  SELECT count(*) AS rows_0,
    sum(hc_1) AS partition_rows_1,
    sum(hc_2) AS partition_rows_2,
    sum(hc_3.elements) AS elements_3,
    sum(hc_3.entries) AS entries_4,
    sum(hc_3.source) AS source_5,
    sum(hc_3.target) AS target_6,
    hc_3.signature AS signature_7,
    min(hc_3.sample) AS sample_8,
    sum(hc_4.elements) AS elements_9,
    sum(hc_4.entries) AS entries_10,
    sum(hc_4.source) AS source_11,
    sum(hc_4.target) AS target_12,
    hc_4.signature AS signature_13,
    min(hc_4.sample) AS sample_14,
    sum(hc_5.source) AS joint_15
  FROM (
    SELECT *,
      hivecheck_compare(hivecheck_pack(hivecheck_pack(hc_3.digests), hc_4.digests), 'v4:joint') AS hc_5
    FROM (
      SELECT if(partition0 = 1, 1L, 0L) AS hc_1,
        if(partition1 = 1, 1L, 0L) AS hc_2,
        hivecheck_compare(hivecheck_pack(hivecheck_pack(distinct0), distinct2), 'v4:source:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}') AS hc_3,
        hivecheck_compare(hivecheck_pack(distinct0), distinct1, 'v4:source:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}') AS hc_4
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
  GROUP BY hc_3.signature, hc_4.signature
) grouped;

SELECT sum(rows_0),
  sum(elements_1),
  sum(entries_2),
  sum(source_3),
  sum(target_4),
  hivecheck_tally(signature_5, sample_6, rows_0),
  sum(elements_7),
  sum(entries_8),
  sum(source_9),
  sum(target_10),
  hivecheck_tally(signature_11, sample_12, rows_0),
  sum(joint_13),
  sum(broken_14),
  min(min_15),
  max(max_16)
FROM (
  SELECT count(*) AS rows_0,
    sum(hc_1.elements) AS elements_1,
    sum(hc_1.entries) AS entries_2,
    sum(hc_1.source) AS source_3,
    sum(hc_1.target) AS target_4,
    hc_1.signature AS signature_5,
    min(hc_1.sample) AS sample_6,
    sum(hc_2.elements) AS elements_7,
    sum(hc_2.entries) AS entries_8,
    sum(hc_2.source) AS source_9,
    sum(hc_2.target) AS target_10,
    hc_2.signature AS signature_11,
    min(hc_2.sample) AS sample_12,
    sum(hc_3.source) AS joint_13,
    sum(hc_4) AS broken_14,
    min(if(hc_4 > 0, hc_5, NULL)) AS min_15,
    max(if(hc_4 > 0, hc_5, NULL)) AS max_16
  FROM (
    SELECT *,
      hivecheck_compare(hivecheck_pack(hivecheck_pack(hc_1.digests), hc_2.digests), 'v4:joint') AS hc_3
    FROM (
      SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(`id`), `price`), 'v4:target:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}') AS hc_1,
        hivecheck_compare(hivecheck_pack(hivecheck_pack(`id`), `s`), 'v4:target:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}') AS hc_2,
        if((price > 0), 0L, 1L) AS hc_4,
        concat(coalesce(hex(CAST(`id` AS STRING)), 'N'), ',') AS hc_5
      FROM `dw`.`events`
      WHERE `dt` = 'a'
    ) layer0
    WHERE rand() >= 0
  ) layer1
  WHERE rand() >= 0
  GROUP BY hc_1.signature, hc_2.signature
) grouped;

SELECT part, sum(elements), sum(entries), sum(source), sum(target), hivecheck_tally(tally)
FROM (
  SELECT hivecheck_match(grp, loose_digest, payload, place, 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}') AS (part, elements, entries, source, target, tally)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(distinct0), distinct2), '', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', hivecheck_pack(distinct0), distinct1) AS (grp, loose_digest, payload)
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
        SELECT hivecheck_candidates('target', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), `price`), '', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), `s`), '') AS (grp, loose_digest, payload)
        FROM `dw`.`events`
        WHERE `dt` = 'a'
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
  SELECT hivecheck_differing(grp, loose_digest, payload, place, '0', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}') AS (row_key, row_count, differences)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(distinct0), distinct2), '', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', hivecheck_pack(distinct0), distinct1) AS (grp, loose_digest, payload)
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
        SELECT hivecheck_candidates('target', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), `price`), '', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), `s`), '') AS (grp, loose_digest, payload)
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
  SELECT hivecheck_differing(grp, loose_digest, payload, place, '1', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}') AS (row_key, row_count, differences)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(distinct0), distinct2), '', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', hivecheck_pack(distinct0), distinct1) AS (grp, loose_digest, payload)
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
        SELECT hivecheck_candidates('target', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"copies":["price"]},"types":["decimal(10,2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), `price`), '', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[],false],"expected":{"path":"$","ignoreKeys":[],"struct":true},"types":["struct<a:int,b:string>"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), `s`), '') AS (grp, loose_digest, payload)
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
