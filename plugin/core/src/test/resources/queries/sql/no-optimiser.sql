SELECT sum(rows_0),
  sum(rows_0 - 1),
  min(if(rows_0 > 1, key_1, NULL)),
  max(if(rows_0 > 1, key_1, NULL))
FROM (
  SELECT count(*) AS rows_0,
    hc_1 AS key_1
  FROM (
    SELECT concat(coalesce(hex(CAST(`id` AS STRING)), 'N'), ',') AS hc_1
    FROM `dw`.`constrained`
    WHERE _utf8 0x61 = 'a'
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1
) grouped;

-- The rows of no-optimiser:unique
SELECT `id`, count(*) AS row_count
FROM `dw`.`constrained`
WHERE _utf8 0x61 = 'a'
GROUP BY `id`
HAVING count(*) > 1;
