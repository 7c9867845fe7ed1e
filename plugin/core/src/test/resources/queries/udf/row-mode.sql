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
    SELECT hivecheck_compare(hivecheck_pack(`m`), `j`, 'v7:{"keyCells":0,"expected":{"path":"$","ignoreKeys":[],"struct":false},"allow":[]}') AS hc_1,
      array(rand()) AS hc_2
    FROM `dw`.`not_vectorised`
  ) layer0 LATERAL VIEW explode(hc_2) hc_3_items AS hc_3
  WHERE rand() >= 0
  GROUP BY hc_1.signature
) grouped;

-- The rows of row-mode:m
SELECT hc_1 AS `m`,
  hc_2 AS `its_json`
FROM (
  SELECT `m` AS hc_1,
    `j` AS hc_2,
    hivecheck_compare(hivecheck_pack(`m`), `j`, 'v7:{"keyCells":0,"expected":{"path":"$","ignoreKeys":[],"struct":false},"allow":[]}') AS hc_3,
    array(rand()) AS hc_4
  FROM `dw`.`not_vectorised`
) layer0 LATERAL VIEW explode(hc_4) hc_5_items AS hc_5
WHERE rand() >= 0 AND hc_3.sample <> '';
