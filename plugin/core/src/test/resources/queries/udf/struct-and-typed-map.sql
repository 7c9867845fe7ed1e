SELECT sum(rows_0),
  sum(elements_1),
  sum(entries_2),
  sum(source_3),
  sum(target_4),
  hivecheck_tally(signature_5, sample_6, rows_0),
  sum(elements_7),
  sum(entries_8),
  sum(source_9),
  sum(target_10),
  hivecheck_tally(signature_11, sample_12, rows_0)
FROM (
  SELECT count(*) AS rows_0,
    sum(hc_1.elements) AS elements_1,
    sum(hc_1.entries) AS entries_2,
    sum(hc_1.source) AS source_3,
    sum(hc_1.target) AS target_4,
    hc_1.signature AS signature_5,
    min(hc_1.sample) AS sample_6,
    sum(hc_2.elements) AS elements_7,
    sum(hc_2.entries) AS entries_8,
    sum(hc_2.source) AS source_9,
    sum(hc_2.target) AS target_10,
    hc_2.signature AS signature_11,
    min(hc_2.sample) AS sample_12
  FROM (
    SELECT hivecheck_compare(hivecheck_pack(`s`), `j`, 'v7:{"keyCells":0,"expected":{"path":"$.s","ignoreKeys":["X"],"struct":true},"allow":[]}') AS hc_1,
      hivecheck_compare(hivecheck_pack(`counts`), `j`, 'v7:{"keyCells":0,"expected":{"path":"$.counts","ignoreKeys":[],"struct":false},"allow":[]}') AS hc_2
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
    hivecheck_compare(hivecheck_pack(`s`), `j`, 'v7:{"keyCells":0,"expected":{"path":"$.s","ignoreKeys":["X"],"struct":true},"allow":[]}') AS hc_3
  FROM `dw`.`events`
) layer0
WHERE rand() >= 0 AND hc_3.sample <> '';

-- The rows of struct-and-typed-map:counts
SELECT hc_1 AS `counts`,
  hc_2 AS `its_json`
FROM (
  SELECT `counts` AS hc_1,
    `j` AS hc_2,
    hivecheck_compare(hivecheck_pack(`counts`), `j`, 'v7:{"keyCells":0,"expected":{"path":"$.counts","ignoreKeys":[],"struct":false},"allow":[]}') AS hc_3
  FROM `dw`.`events`
) layer0
WHERE rand() >= 0 AND hc_3.sample <> '';
