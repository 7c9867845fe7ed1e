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
  hivecheck_tally(g11, g12, g0)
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
    min(hc_2.sample) AS g12
  FROM (
    SELECT hivecheck_compare(hivecheck_pack(`s`), `j`, 'v2:{"keyCells":0,"path":"$.s","ignoreKeys":["X"],"allow":[],"struct":true}') AS hc_1,
      hivecheck_compare(hivecheck_pack(`counts`), `j`, 'v2:{"keyCells":0,"path":"$.counts","ignoreKeys":[],"allow":[]}') AS hc_2
    FROM `dw`.`events`
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1.signature, hc_2.signature
) grouped;

-- The rows of struct-and-typed-map:s
SELECT hc_1 AS `s`,
  hc_2 AS `its_json`
FROM (
  SELECT `s` AS hc_1,
    `j` AS hc_2,
    hivecheck_compare(hivecheck_pack(`s`), `j`, 'v2:{"keyCells":0,"path":"$.s","ignoreKeys":["X"],"allow":[],"struct":true}') AS hc_3
  FROM `dw`.`events`
) layer0
WHERE rand() >= 0 AND hc_3.sample <> '';

-- The rows of struct-and-typed-map:counts
SELECT hc_1 AS `counts`,
  hc_2 AS `its_json`
FROM (
  SELECT `counts` AS hc_1,
    `j` AS hc_2,
    hivecheck_compare(hivecheck_pack(`counts`), `j`, 'v2:{"keyCells":0,"path":"$.counts","ignoreKeys":[],"allow":[]}') AS hc_3
  FROM `dw`.`events`
) layer0
WHERE rand() >= 0 AND hc_3.sample <> '';
