SELECT sum(rows_0),
  sum(elements_1),
  sum(entries_2),
  sum(source_3),
  sum(target_4),
  hivecheck_tally(signature_5, sample_6, rows_0),
  sum(broken_7),
  min(min_8),
  max(max_9)
FROM (
  SELECT count(*) AS rows_0,
    sum(hc_1.elements) AS elements_1,
    sum(hc_1.entries) AS entries_2,
    sum(hc_1.source) AS source_3,
    sum(hc_1.target) AS target_4,
    hc_1.signature AS signature_5,
    min(hc_1.sample) AS sample_6,
    sum(hc_2) AS broken_7,
    min(if(hc_2 > 0, hc_3, NULL)) AS min_8,
    max(if(hc_2 > 0, hc_3, NULL)) AS max_9
  FROM (
    SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `price`), `m`), `j`, 'v7:{"keyCells":2,"expected":{"path":"$","ignoreKeys":[],"struct":false},"allow":[]}') AS hc_1,
      if((price > 0), 0L, 1L) AS hc_2,
      concat(coalesce(hex(CAST(`id` AS STRING)), 'N'), ',', coalesce(hex(CAST(CAST(`price` AS VARCHAR(50)) AS STRING)), 'N'), ',') AS hc_3
    FROM `dw`.`events`
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1.signature
) grouped;

SELECT sum(rows_0),
  sum(rows_0 - 1),
  min(if(rows_0 > 1, key_1, NULL)),
  max(if(rows_0 > 1, key_1, NULL))
FROM (
  SELECT count(*) AS rows_0,
    hc_1 AS key_1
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
    hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `price`), `m`), `j`, 'v7:{"keyCells":2,"expected":{"path":"$","ignoreKeys":[],"struct":false},"allow":[]}') AS hc_5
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
