SELECT sum(rows_0),
  sum(partition_rows_1),
  sum(partition_rows_2),
  sum(elements_3),
  sum(entries_4),
  sum(source_5),
  sum(target_6),
  hivecheck_tally(signature_7, sample_8, rows_0)
FROM (
  SELECT count(*) AS rows_0,
    sum(hc_1) AS partition_rows_1,
    sum(hc_2) AS partition_rows_2,
    sum(hc_3.elements) AS elements_3,
    sum(hc_3.entries) AS entries_4,
    sum(hc_3.source) AS source_5,
    sum(hc_3.target) AS target_6,
    hc_3.signature AS signature_7,
    min(hc_3.sample) AS sample_8
  FROM (
    SELECT if(`dt` = 'a', 1L, 0L) AS hc_1,
      if(`dt` = 'b', 1L, 0L) AS hc_2,
      hivecheck_compare(hivecheck_pack(hivecheck_pack(`id`), `m`), `j`, 'v7:{"keyCells":1,"expected":{"path":"$","ignoreKeys":[],"struct":false},"allow":[]}') AS hc_3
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
    hivecheck_compare(hivecheck_pack(hivecheck_pack(`id`), `m`), `j`, 'v7:{"keyCells":1,"expected":{"path":"$","ignoreKeys":[],"struct":false},"allow":[]}') AS hc_4
  FROM `dw`.`events`
  WHERE `dt` IN ('a', 'b') AND (id > 0)
) layer0
WHERE rand() >= 0 AND hc_4.sample <> '';
