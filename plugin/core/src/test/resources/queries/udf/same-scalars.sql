SELECT sum(g0),
  sum(g1),
  sum(g2),
  sum(g3),
  sum(g4),
  hivecheck_tally(g5, g6, g0)
FROM (
  SELECT count(*) AS g0,
    sum(hc_1.elements) AS g1,
    sum(hc_1.entries) AS g2,
    sum(hc_1.source) AS g3,
    sum(hc_1.target) AS g4,
    hc_1.signature AS g5,
    min(hc_1.sample) AS g6
  FROM (
    SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `price`), `ok`), `j`), `at`), 'v2:source:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["j","$",[],null],["country","$",[],null],["price","$",[],null],["at","$",[],null]]},"copied":true,"shapes":[["STRING",-1],["STRING",-1],["NUMBER",2],["TIMESTAMP",-1]]}') AS hc_1
    FROM `ods`.`log`
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1.signature
) grouped;

SELECT sum(g0),
  sum(g1),
  sum(g2),
  sum(g3),
  sum(g4),
  hivecheck_tally(g5, g6, g0)
FROM (
  SELECT count(*) AS g0,
    sum(hc_1.elements) AS g1,
    sum(hc_1.entries) AS g2,
    sum(hc_1.source) AS g3,
    sum(hc_1.target) AS g4,
    hc_1.signature AS g5,
    min(hc_1.sample) AS g6
  FROM (
    SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `j`), rtrim(`country`)), `price`), `at`), 'v2:target:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["j","$",[],null],["country","$",[],null],["price","$",[],null],["at","$",[],null]]},"copied":true,"shapes":[["STRING",-1],["STRING",-1],["NUMBER",2],["TIMESTAMP",-1]]}') AS hc_1
    FROM `dw`.`events`
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1.signature
) grouped;

SELECT part, sum(elements), sum(entries), sum(source), sum(target), hivecheck_tally(tally)
FROM (
  SELECT hivecheck_match(grp, likeness, payload, place, 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["j","$",[],null],["country","$",[],null],["price","$",[],null],["at","$",[],null]]},"copied":true,"shapes":[["STRING",-1],["STRING",-1],["NUMBER",2],["TIMESTAMP",-1]]}') AS (part, elements, entries, source, target, tally)
  FROM (
    SELECT grp, likeness, payload, row_number() OVER (PARTITION BY grp ORDER BY likeness, payload) AS place
    FROM (
      SELECT grp, likeness, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["j","$",[],null],["country","$",[],null],["price","$",[],null],["at","$",[],null]]},"copied":true,"shapes":[["STRING",-1],["STRING",-1],["NUMBER",2],["TIMESTAMP",-1]]}', hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `price`), `ok`), `j`), `at`), '') AS (grp, likeness, payload)
        FROM `ods`.`log`
      ) source_rows
      UNION ALL
      SELECT grp, likeness, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["j","$",[],null],["country","$",[],null],["price","$",[],null],["at","$",[],null]]},"copied":true,"shapes":[["STRING",-1],["STRING",-1],["NUMBER",2],["TIMESTAMP",-1]]}', hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `j`), rtrim(`country`)), `price`), `at`), '') AS (grp, likeness, payload)
        FROM `dw`.`events`
      ) target_rows
    ) both_sides
  ) in_order
) by_task
GROUP BY part;

-- The rows of same-scalars:same
SELECT row_key[0] AS `id`,
  row_count,
  differences
FROM (
  SELECT hivecheck_differing(grp, likeness, payload, place, '0', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["j","$",[],null],["country","$",[],null],["price","$",[],null],["at","$",[],null]]},"copied":true,"shapes":[["STRING",-1],["STRING",-1],["NUMBER",2],["TIMESTAMP",-1]]}') AS (row_key, row_count, differences)
  FROM (
    SELECT grp, likeness, payload, row_number() OVER (PARTITION BY grp ORDER BY likeness, payload) AS place
    FROM (
      SELECT grp, likeness, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["j","$",[],null],["country","$",[],null],["price","$",[],null],["at","$",[],null]]},"copied":true,"shapes":[["STRING",-1],["STRING",-1],["NUMBER",2],["TIMESTAMP",-1]]}', hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `price`), `ok`), `j`), `at`), '') AS (grp, likeness, payload)
        FROM `ods`.`log`
      ) source_rows
      UNION ALL
      SELECT grp, likeness, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v2:{"keyNames":["id"],"keyPaths":[null],"keyShapes":[["NUMBER",-1]],"each":null,"pair":{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[],"columns":[["j","$",[],null],["country","$",[],null],["price","$",[],null],["at","$",[],null]]},"copied":true,"shapes":[["STRING",-1],["STRING",-1],["NUMBER",2],["TIMESTAMP",-1]]}', hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `j`), rtrim(`country`)), `price`), `at`), '') AS (grp, likeness, payload)
        FROM `dw`.`events`
      ) target_rows
    ) both_sides
  ) in_order
) differing;
