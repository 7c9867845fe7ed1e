SELECT sum(g0),
  sum(g1),
  sum(g2),
  sum(g3),
  sum(g4),
  sum(g5),
  sum(g6),
  hivecheck_tally(g7, g8, g0),
  sum(g9),
  sum(g10),
  sum(g11),
  sum(g12),
  hivecheck_tally(g13, g14, g0),
  sum(g15)
FROM (
  SELECT count(*) AS g0,
    sum(hc_1) AS g1,
    sum(hc_2) AS g2,
    sum(hc_3.elements) AS g3,
    sum(hc_3.entries) AS g4,
    sum(hc_3.source) AS g5,
    sum(hc_3.target) AS g6,
    hc_3.signature AS g7,
    min(hc_3.sample) AS g8,
    sum(hc_4.elements) AS g9,
    sum(hc_4.entries) AS g10,
    sum(hc_4.source) AS g11,
    sum(hc_4.target) AS g12,
    hc_4.signature AS g13,
    min(hc_4.sample) AS g14,
    sum(hc_5.source) AS g15
  FROM (
    SELECT *,
      hivecheck_compare(hivecheck_pack(hivecheck_pack(hc_3.digests), hc_4.digests), 'v2:joint') AS hc_5
    FROM (
      SELECT if(partition0 = 1, 1L, 0L) AS hc_1,
        if(partition1 = 1, 1L, 0L) AS hc_2,
        hivecheck_compare(hivecheck_pack(hivecheck_pack(distinct0), distinct2), 'v2:source:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$",[],null]]},"copied":true,"shapes":[["NUMBER",2]]}') AS hc_3,
        hivecheck_compare(hivecheck_pack(distinct0), distinct1, 'v2:source:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"struct":true},"copied":false,"shapes":[["STRUCT",["a","b"],[["NUMBER",-1],["STRING",-1]]]]}') AS hc_4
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

SELECT sum(g0),
  sum(g1),
  sum(g2),
  sum(g3),
  sum(g4),
  hivecheck_tally(g5, g6, g0),
  sum(g7),
  sum(g8),
  sum(g9),
  sum(g10),
  hivecheck_tally(g11, g12, g0),
  sum(g13),
  sum(g14),
  min(g15),
  max(g16)
FROM (
  SELECT count(*) AS g0,
    sum(hc_1.elements) AS g1,
    sum(hc_1.entries) AS g2,
    sum(hc_1.source) AS g3,
    sum(hc_1.target) AS g4,
    hc_1.signature AS g5,
    min(hc_1.sample) AS g6,
    sum(hc_2.elements) AS g7,
    sum(hc_2.entries) AS g8,
    sum(hc_2.source) AS g9,
    sum(hc_2.target) AS g10,
    hc_2.signature AS g11,
    min(hc_2.sample) AS g12,
    sum(hc_3.source) AS g13,
    sum(hc_4) AS g14,
    min(if(hc_4 > 0, hc_5, NULL)) AS g15,
    max(if(hc_4 > 0, hc_5, NULL)) AS g16
  FROM (
    SELECT *,
      hivecheck_compare(hivecheck_pack(hivecheck_pack(hc_1.digests), hc_2.digests), 'v2:joint') AS hc_3
    FROM (
      SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(`id`), `price`), 'v2:target:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$",[],null]]},"copied":true,"shapes":[["NUMBER",2]]}') AS hc_1,
        hivecheck_compare(hivecheck_pack(hivecheck_pack(`id`), `s`), 'v2:target:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"struct":true},"copied":false,"shapes":[["STRUCT",["a","b"],[["NUMBER",-1],["STRING",-1]]]]}') AS hc_2,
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
  SELECT hivecheck_match(grp, likeness, payload, place, 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$",[],null]]},"copied":true,"shapes":[["NUMBER",2]]}', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"struct":true},"copied":false,"shapes":[["STRUCT",["a","b"],[["NUMBER",-1],["STRING",-1]]]]}') AS (part, elements, entries, source, target, tally)
  FROM (
    SELECT grp, likeness, payload, row_number() OVER (PARTITION BY grp ORDER BY likeness, payload) AS place
    FROM (
      SELECT grp, likeness, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$",[],null]]},"copied":true,"shapes":[["NUMBER",2]]}', hivecheck_pack(hivecheck_pack(distinct0), distinct2), '', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"struct":true},"copied":false,"shapes":[["STRUCT",["a","b"],[["NUMBER",-1],["STRING",-1]]]]}', hivecheck_pack(distinct0), distinct1) AS (grp, likeness, payload)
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
      SELECT grp, likeness, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$",[],null]]},"copied":true,"shapes":[["NUMBER",2]]}', hivecheck_pack(hivecheck_pack(`id`), `price`), '', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"struct":true},"copied":false,"shapes":[["STRUCT",["a","b"],[["NUMBER",-1],["STRING",-1]]]]}', hivecheck_pack(hivecheck_pack(`id`), `s`), '') AS (grp, likeness, payload)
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
  SELECT hivecheck_differing(grp, likeness, payload, place, '0', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$",[],null]]},"copied":true,"shapes":[["NUMBER",2]]}', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"struct":true},"copied":false,"shapes":[["STRUCT",["a","b"],[["NUMBER",-1],["STRING",-1]]]]}') AS (row_key, row_count, differences)
  FROM (
    SELECT grp, likeness, payload, row_number() OVER (PARTITION BY grp ORDER BY likeness, payload) AS place
    FROM (
      SELECT grp, likeness, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$",[],null]]},"copied":true,"shapes":[["NUMBER",2]]}', hivecheck_pack(hivecheck_pack(distinct0), distinct2), '', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"struct":true},"copied":false,"shapes":[["STRUCT",["a","b"],[["NUMBER",-1],["STRING",-1]]]]}', hivecheck_pack(distinct0), distinct1) AS (grp, likeness, payload)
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
      SELECT grp, likeness, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$",[],null]]},"copied":true,"shapes":[["NUMBER",2]]}', hivecheck_pack(hivecheck_pack(`id`), `price`), '', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"struct":true},"copied":false,"shapes":[["STRUCT",["a","b"],[["NUMBER",-1],["STRING",-1]]]]}', hivecheck_pack(hivecheck_pack(`id`), `s`), '') AS (grp, likeness, payload)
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
  SELECT hivecheck_differing(grp, likeness, payload, place, '1', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$",[],null]]},"copied":true,"shapes":[["NUMBER",2]]}', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"struct":true},"copied":false,"shapes":[["STRUCT",["a","b"],[["NUMBER",-1],["STRING",-1]]]]}') AS (row_key, row_count, differences)
  FROM (
    SELECT grp, likeness, payload, row_number() OVER (PARTITION BY grp ORDER BY likeness, payload) AS place
    FROM (
      SELECT grp, likeness, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$",[],null]]},"copied":true,"shapes":[["NUMBER",2]]}', hivecheck_pack(hivecheck_pack(distinct0), distinct2), '', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"struct":true},"copied":false,"shapes":[["STRUCT",["a","b"],[["NUMBER",-1],["STRING",-1]]]]}', hivecheck_pack(distinct0), distinct1) AS (grp, likeness, payload)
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
      SELECT grp, likeness, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$",[],null]]},"copied":true,"shapes":[["NUMBER",2]]}', hivecheck_pack(hivecheck_pack(`id`), `price`), '', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"struct":true},"copied":false,"shapes":[["STRUCT",["a","b"],[["NUMBER",-1],["STRING",-1]]]]}', hivecheck_pack(hivecheck_pack(`id`), `s`), '') AS (grp, likeness, payload)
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
