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
    SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `price`), `at`), `ok`), `j`, 'v2:{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$.price",[""],"0"],["at","$.times[0]",[],null],["ok","$.ok",[],null]],"complete":[],"elements":false}') AS hc_1
    FROM `dw`.`events`
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1.signature
) grouped;

-- The rows of columns:columns
SELECT hc_1 AS `id`,
  hc_2 AS `price`,
  hc_3 AS `at`,
  hc_4 AS `ok`,
  hc_5 AS `its_json`
FROM (
  SELECT `id` AS hc_1,
    `price` AS hc_2,
    `at` AS hc_3,
    `ok` AS hc_4,
    `j` AS hc_5,
    hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `price`), `at`), `ok`), `j`, 'v2:{"keyCells":1,"path":"$","ignoreKeys":[],"allow":[],"columns":[["price","$.price",[""],"0"],["at","$.times[0]",[],null],["ok","$.ok",[],null]],"complete":[],"elements":false}') AS hc_6
  FROM `dw`.`events`
) layer0
WHERE rand() >= 0 AND hc_6.sample <> '';
