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
    SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), rtrim(`country`)), `m`), CAST((lower(j)) AS STRING), 'v7:{"keyCells":2,"expected":{"path":"$.p","ignoreKeys":["x"],"struct":false},"allow":["dropped-null"]}') AS hc_1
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
    hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), rtrim(`country`)), `m`), CAST((lower(j)) AS STRING), 'v7:{"keyCells":2,"expected":{"path":"$.p","ignoreKeys":["x"],"struct":false},"allow":["dropped-null"]}') AS hc_5
  FROM `dw`.`events`
) layer0
WHERE rand() >= 0 AND hc_5.sample <> '';
