SELECT count(*) AS rows_0
FROM (
  SELECT 1 AS hc_0
  FROM `ods`.`log`
) layer0
WHERE rand() >= 0;

SELECT count(*) AS rows_0
FROM (
  SELECT 1 AS hc_0
  FROM `dw`.`events`
) layer0
WHERE rand() >= 0;

SELECT rows_0, entries_1, checksum_2, proved_3, left_out_4, source_5, target_6, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(hc_11, 3L, 0L)) AS entries_1,
    sum(if(hc_11, CAST(conv(substr(md5(concat(hc_12, concat(if(concat_ws(',', sort_array(map_keys(hc_1)), sort_array(map_values(hc_1))) IS NULL, '-', concat(length(concat_ws(',', sort_array(map_keys(hc_1)), sort_array(map_values(hc_1)))), ':', concat_ws(',', sort_array(map_keys(hc_1)), sort_array(map_values(hc_1))))), if(concat(if(CAST(hc_2.`a` AS STRING) IS NULL, '-', concat(length(CAST(hc_2.`a` AS STRING)), ':', CAST(hc_2.`a` AS STRING))), if(hc_2.`b` IS NULL, '-', concat(length(hc_2.`b`), ':', hc_2.`b`))) IS NULL, '-', concat(length(concat(if(CAST(hc_2.`a` AS STRING) IS NULL, '-', concat(length(CAST(hc_2.`a` AS STRING)), ':', CAST(hc_2.`a` AS STRING))), if(hc_2.`b` IS NULL, '-', concat(length(hc_2.`b`), ':', hc_2.`b`)))), ':', concat(if(CAST(hc_2.`a` AS STRING) IS NULL, '-', concat(length(CAST(hc_2.`a` AS STRING)), ':', CAST(hc_2.`a` AS STRING))), if(hc_2.`b` IS NULL, '-', concat(length(hc_2.`b`), ':', hc_2.`b`))))), if(concat_ws(',', hc_3) IS NULL, '-', concat(length(concat_ws(',', hc_3)), ':', concat_ws(',', hc_3)))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_11, 1L, 0L)) AS proved_3,
    sum(if(false, 1L, 0L)) AS left_out_4,
    hc_13 AS source_5,
    hc_14 AS target_6
  FROM (
    SELECT *,
      if(hc_8 AND NOT hc_11, struct(0, hc_4, hc_5, hc_6, size(hc_6), 1), NULL) AS hc_13,
      if(hc_9 AND NOT hc_11, struct(0, hc_1, hc_2, hc_3, size(hc_3), 1), NULL) AS hc_14
    FROM (
      SELECT *,
        hc_8 AND hc_9 AND hc_10 AND coalesce(hc_7, false) AS hc_11
      FROM (
        SELECT *,
          ((size(hc_4) < 0 AND size(hc_1) < 0 OR struct(hc_4) IN (struct(hc_1))) AND (hc_5 IS NULL AND hc_2 IS NULL OR struct(hc_5) IN (struct(hc_2))) AND (size(hc_6) < 0 AND size(hc_3) < 0 OR struct(hc_6) IN (struct(hc_3)))) AS hc_7
        FROM (
          SELECT t.hc_1 AS hc_1,
            t.hc_2 AS hc_2,
            t.hc_3 AS hc_3,
            s.hc_1 AS hc_4,
            s.hc_2 AS hc_5,
            s.hc_3 AS hc_6,
            s.place IS NOT NULL AS hc_8,
            t.place IS NOT NULL AS hc_9,
            t.provable AS hc_10,
            t.matching AS hc_12
          FROM (
            SELECT hc_1,
              hc_2,
              hc_3,
              hc_4 AS matching,
              row_number() OVER (PARTITION BY hc_4 ORDER BY hc_4) AS place
            FROM (
              SELECT *,
                if(true, '', NULL) AS hc_4
              FROM (
                SELECT `m` AS hc_1,
                  `s` AS hc_2,
                  `tags` AS hc_3
                FROM `ods`.`log`
              ) layer0
              WHERE rand() >= 0
            ) layer1
            WHERE rand() >= 0
          ) s
          FULL OUTER JOIN (
            SELECT hc_1,
              hc_2,
              hc_3,
              true AS provable,
              hc_4 AS matching,
              row_number() OVER (PARTITION BY hc_4 ORDER BY hc_4) AS place
            FROM (
              SELECT *,
                '' AS hc_4
              FROM (
                SELECT `m` AS hc_1,
                  `s` AS hc_2,
                  `tags` AS hc_3
                FROM `dw`.`events`
              ) layer0
              WHERE rand() >= 0
            ) layer1
            WHERE rand() >= 0
          ) t
          ON s.matching = t.matching AND s.place = t.place
        ) layer0
        WHERE rand() >= 0
      ) layer1
      WHERE rand() >= 0
    ) layer2
    WHERE rand() >= 0
  ) layer3 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_13, hc_14
  LIMIT 1002
) grouped;

-- The rows of same-nested:same
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_m`,
  hc_2 AS `source_s`,
  hc_3 AS `source_tags`,
  hc_4 AS `target_m`,
  hc_5 AS `target_s`,
  hc_6 AS `target_tags`
FROM (
  SELECT *,
    array(hc_12) AS hc_13
  FROM (
    SELECT *,
      hc_8 AND NOT hc_11 OR hc_9 AND NOT hc_11 AS hc_12
    FROM (
      SELECT *,
        hc_8 AND hc_9 AND hc_10 AND coalesce(hc_7, false) AS hc_11
      FROM (
        SELECT *,
          ((size(hc_1) < 0 AND size(hc_4) < 0 OR struct(hc_1) IN (struct(hc_4))) AND (hc_2 IS NULL AND hc_5 IS NULL OR struct(hc_2) IN (struct(hc_5))) AND (size(hc_3) < 0 AND size(hc_6) < 0 OR struct(hc_3) IN (struct(hc_6)))) AS hc_7
        FROM (
          SELECT s.hc_1 AS hc_1,
            s.hc_2 AS hc_2,
            s.hc_3 AS hc_3,
            t.hc_1 AS hc_4,
            t.hc_2 AS hc_5,
            t.hc_3 AS hc_6,
            s.place IS NOT NULL AS hc_8,
            t.place IS NOT NULL AS hc_9,
            t.provable AS hc_10
          FROM (
            SELECT hc_1,
              hc_2,
              hc_3,
              hc_4 AS matching,
              row_number() OVER (PARTITION BY hc_4 ORDER BY hc_4) AS place
            FROM (
              SELECT *,
                if(true, '', NULL) AS hc_4
              FROM (
                SELECT `m` AS hc_1,
                  `s` AS hc_2,
                  `tags` AS hc_3
                FROM `ods`.`log`
              ) layer0
              WHERE rand() >= 0
            ) layer1
            WHERE rand() >= 0
          ) s
          FULL OUTER JOIN (
            SELECT hc_1,
              hc_2,
              hc_3,
              true AS provable,
              hc_4 AS matching,
              row_number() OVER (PARTITION BY hc_4 ORDER BY hc_4) AS place
            FROM (
              SELECT *,
                '' AS hc_4
              FROM (
                SELECT `m` AS hc_1,
                  `s` AS hc_2,
                  `tags` AS hc_3
                FROM `dw`.`events`
              ) layer0
              WHERE rand() >= 0
            ) layer1
            WHERE rand() >= 0
          ) t
          ON s.matching = t.matching AND s.place = t.place
        ) layer0
        WHERE rand() >= 0
      ) layer1
      WHERE rand() >= 0
    ) layer2
    WHERE rand() >= 0
  ) layer3
  WHERE rand() >= 0
) layer4 LATERAL VIEW explode(hc_13) hc_14_items AS hc_14
WHERE rand() >= 0 AND hc_14;
