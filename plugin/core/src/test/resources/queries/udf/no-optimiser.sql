SELECT sum(g0),
  sum(g0 - 1),
  min(if(g0 > 1, g1, NULL)),
  max(if(g0 > 1, g1, NULL))
FROM (
  SELECT count(*) AS g0,
    hc_1 AS g1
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
