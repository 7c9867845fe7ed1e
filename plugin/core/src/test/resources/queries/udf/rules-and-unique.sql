SELECT sum(g0),
  sum(g1),
  sum(g2),
  sum(g3),
  sum(g4),
  hivecheck_tally(g5, g6, g0),
  sum(g7),
  min(g8),
  max(g9)
FROM (
  SELECT count(*) AS g0,
    sum(hc_1.elements) AS g1,
    sum(hc_1.entries) AS g2,
    sum(hc_1.source) AS g3,
    sum(hc_1.target) AS g4,
    hc_1.signature AS g5,
    min(hc_1.sample) AS g6,
    sum(hc_2) AS g7,
    min(if(hc_2 > 0, hc_3, NULL)) AS g8,
    max(if(hc_2 > 0, hc_3, NULL)) AS g9
  FROM (
    SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `price`), `m`), `j`, 'v2:{"keyCells":2,"path":"$","ignoreKeys":[],"allow":[]}') AS hc_1,
      if((price > 0), 0L, 1L) AS hc_2,
      concat(coalesce(hex(CAST(`id` AS STRING)), 'N'), ',', coalesce(hex(CAST(CAST(`price` AS VARCHAR(50)) AS STRING)), 'N'), ',') AS hc_3
    FROM `dw`.`events`
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1.signature
) grouped;

SELECT sum(g0),
  sum(g0 - 1),
  min(if(g0 > 1, g1, NULL)),
  max(if(g0 > 1, g1, NULL))
FROM (
  SELECT count(*) AS g0,
    hc_1 AS g1
  FROM (
    SELECT concat(coalesce(hex(CAST(`id` AS STRING)), 'N'), ',', coalesce(hex(CAST(CAST(`price` AS VARCHAR(50)) AS STRING)), 'N'), ',') AS hc_1
    FROM `dw`.`events`
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1
) grouped;

-- The rows of rules-and-unique:m
SELECT hc_1 AS `id`,
  hc_2 AS `price`,
  hc_3 AS `m`,
  hc_4 AS `its_json`
FROM (
  SELECT `id` AS hc_1,
    `price` AS hc_2,
    `m` AS hc_3,
    `j` AS hc_4,
    hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `price`), `m`), `j`, 'v2:{"keyCells":2,"path":"$","ignoreKeys":[],"allow":[]}') AS hc_5
  FROM `dw`.`events`
) layer0
WHERE rand() >= 0 AND hc_5.sample <> '';

-- The rows of rules-and-unique:positive
SELECT *
FROM (
  SELECT *, if((price > 0), false, true) AS is_broken
  FROM `dw`.`events`
) checked
WHERE is_broken;

-- The rows of rules-and-unique:unique
SELECT `id`, `price`, count(*) AS row_count
FROM `dw`.`events`
GROUP BY `id`, `price`
HAVING count(*) > 1;
