SELECT sum(rows_0),
  sum(elements_1),
  sum(entries_2),
  sum(source_3),
  sum(target_4),
  hivecheck_tally(signature_5, sample_6, rows_0)
FROM (
  SELECT count(*) AS rows_0,
    sum(hc_1.elements) AS elements_1,
    sum(hc_1.entries) AS entries_2,
    sum(hc_1.source) AS source_3,
    sum(hc_1.target) AS target_4,
    hc_1.signature AS signature_5,
    min(hc_1.sample) AS sample_6
  FROM (
    SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `price`), `at`), `ok`), `j`, 'v7:{"keyCells":1,"expected":{"path":"$","ignoreKeys":[],"columns":[["price",["$.price"],[["nullIf",[""]],["default","0"]],[]],["at",["$.times[0]"],[],[]],["ok",["$.ok"],[],[]]],"complete":[[],0]},"allow":[]}') AS hc_1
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
    hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `price`), `at`), `ok`), `j`, 'v7:{"keyCells":1,"expected":{"path":"$","ignoreKeys":[],"columns":[["price",["$.price"],[["nullIf",[""]],["default","0"]],[]],["at",["$.times[0]"],[],[]],["ok",["$.ok"],[],[]]],"complete":[[],0]},"allow":[]}') AS hc_6
  FROM `dw`.`events`
) layer0
WHERE rand() >= 0 AND hc_6.sample <> '';
