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
    SELECT hivecheck_compare(hivecheck_pack(`m`), `j`, 'v2:{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[]}') AS hc_1,
      array(rand()) AS hc_2
    FROM `dw`.`events`
    WHERE (country = '中国')
  ) layer0 LATERAL VIEW explode(hc_2) hc_3_items AS hc_3
  WHERE rand() >= 0
  GROUP BY hc_1.signature
) grouped;

-- The rows of beyond-ascii:m
SELECT hc_1 AS `m`,
  hc_2 AS `its_json`
FROM (
  SELECT `m` AS hc_1,
    `j` AS hc_2,
    hivecheck_compare(hivecheck_pack(`m`), `j`, 'v2:{"keyCells":0,"path":"$","ignoreKeys":[],"allow":[]}') AS hc_3,
    array(rand()) AS hc_4
  FROM `dw`.`events`
  WHERE (country = '中国')
) layer0 LATERAL VIEW explode(hc_4) hc_5_items AS hc_5
WHERE rand() >= 0 AND hc_3.sample <> '';
