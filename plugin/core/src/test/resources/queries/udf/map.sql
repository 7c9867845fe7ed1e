SELECT sum(g0),
  sum(g1),
  sum(g2),
  sum(g3),
  sum(g4),
  sum(g5),
  sum(g6),
  hivecheck_tally(g7, g8, g0)
FROM (
  SELECT count(*) AS g0,
    sum(hc_1) AS g1,
    sum(hc_2) AS g2,
    sum(hc_3.elements) AS g3,
    sum(hc_3.entries) AS g4,
    sum(hc_3.source) AS g5,
    sum(hc_3.target) AS g6,
    hc_3.signature AS g7,
    min(hc_3.sample) AS g8
  FROM (
    SELECT if(`dt` = 'a', 1L, 0L) AS hc_1,
      if(`dt` = 'b', 1L, 0L) AS hc_2,
      hivecheck_compare(hivecheck_pack(hivecheck_pack(`id`), `m`), `j`, 'v2:{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[]}') AS hc_3
    FROM `dw`.`events`
    WHERE `dt` IN ('a', 'b') AND (id > 0)
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_3.signature
) grouped;

-- The rows of map:m
SELECT hc_1 AS `id`,
  hc_2 AS `m`,
  hc_3 AS `its_json`
FROM (
  SELECT `id` AS hc_1,
    `m` AS hc_2,
    `j` AS hc_3,
    hivecheck_compare(hivecheck_pack(hivecheck_pack(`id`), `m`), `j`, 'v2:{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[]}') AS hc_4
  FROM `dw`.`events`
  WHERE `dt` IN ('a', 'b') AND (id > 0)
) layer0
WHERE rand() >= 0 AND hc_4.sample <> '';
