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
    SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), rtrim(`country`)), `m`), CAST((lower(j)) AS STRING), 'v2:{"keyCells":2,"path":"$.p","ignoreKeys":["x"],"allow":["dropped-null"]}') AS hc_1
    FROM `dw`.`events`
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1.signature
) grouped;

-- The rows of map-at-a-path:m
SELECT hc_1 AS `id`,
  hc_2 AS `country`,
  hc_3 AS `m`,
  hc_4 AS `its_json`
FROM (
  SELECT `id` AS hc_1,
    `country` AS hc_2,
    `m` AS hc_3,
    CAST((lower(j)) AS STRING) AS hc_4,
    hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), rtrim(`country`)), `m`), CAST((lower(j)) AS STRING), 'v2:{"keyCells":2,"path":"$.p","ignoreKeys":["x"],"allow":["dropped-null"]}') AS hc_5
  FROM `dw`.`events`
) layer0
WHERE rand() >= 0 AND hc_5.sample <> '';
