SELECT count(*) AS rows_0
FROM (
  SELECT 1 AS hc_0
  FROM `ods`.`log`
) layer0
WHERE rand() >= 0;

SELECT count(*) AS rows_0
FROM (
  SELECT 1 AS hc_0
  FROM `dw`.`needs_optimiser`
) layer0
WHERE rand() >= 0;

SELECT rows_0, entries_1, checksum_2, found_3, proved_4, left_out_5, source_6, target_7, json_8, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(hc_10, CAST(if(hc_4 = '', 0, size(hc_5)) AS BIGINT), 0L)) AS entries_1,
    sum(if(hc_10, CAST(conv(substr(md5(concat(hc_11, md5(concat_ws('\001', sort_array(hc_5))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_10, if(true, 1L, 0L), 0L)) AS found_3,
    sum(if(hc_10, 1L, 0L)) AS proved_4,
    sum(if(false, 1L, 0L)) AS left_out_5,
    hc_13 AS source_6,
    hc_15 AS target_7,
    hc_16 AS json_8
  FROM (
    SELECT *,
      if(hc_7 AND NOT hc_10, struct(0, hc_12), NULL) AS hc_13,
      if(hc_8 AND NOT hc_10, struct(0, hc_14, hc_1), NULL) AS hc_15,
      if(hc_7 AND NOT hc_10, CAST(hc_2 AS BINARY), NULL) AS hc_16
    FROM (
      SELECT *,
        hc_7 AND hc_8 AND hc_9 AND coalesce(hc_6, false) AS hc_10
      FROM (
        SELECT *,
          if(size(hc_1) <= 0, hc_4 = '', size(hc_1) = if(hc_4 = '', 0, size(hc_5)) AND struct(str_to_map(hc_4, '\001', '\002')) IN (struct(hc_1))) AS hc_6
        FROM (
          SELECT *,
            map_keys(str_to_map(hc_4, '\001', '\003')) AS hc_5
          FROM (
            SELECT *,
              CASE WHEN NOT hc_3 LIKE '%\001' THEN if(hc_3 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_3, '\uFFFD') > 0 THEN NULL WHEN instr(hc_3, '\\') = 0 THEN hc_3 ELSE get_json_object(concat('{"s":"', replace(replace(replace(hc_3, '\\\\', '\\u005c'), '\\"', '"'), '"', '\\"'), '"}'), '$.s') END AS hc_4
            FROM (
              SELECT *,
                replace(regexp_replace(CASE WHEN hc_2 IS NULL THEN '' WHEN octet_length(hc_2) <= 67108864 AND NOT hc_2 LIKE '%\001' THEN hc_2 ELSE '?' END, <pattern f34a09b5e27181f7>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_3
              FROM (
                SELECT t.hc_2 AS hc_1,
                  s.hc_1 AS hc_2,
                  s.place IS NOT NULL AS hc_7,
                  t.place IS NOT NULL AS hc_8,
                  t.provable AS hc_9,
                  t.matching AS hc_11,
                  s.hc_2 AS hc_12,
                  t.hc_1 AS hc_14
                FROM (
                  SELECT hc_2,
                    hc_1,
                    hc_4 AS matching,
                    row_number() OVER (PARTITION BY hc_4 ORDER BY hc_4) AS place
                  FROM (
                    SELECT *,
                      if(true, concat(if(hc_3 IS NULL, '-', concat(length(hc_3), ':', hc_3))), NULL) AS hc_4
                    FROM (
                      SELECT *,
                        regexp_replace(CAST(hc_2 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3
                      FROM (
                        SELECT CAST(`j` AS STRING) AS hc_1,
                          `id` AS hc_2
                        FROM `ods`.`log`
                      ) layer0
                      WHERE rand() >= 0
                    ) layer1
                    WHERE rand() >= 0
                  ) layer2
                  WHERE rand() >= 0
                ) s
                FULL OUTER JOIN (
                  SELECT hc_1,
                    hc_2,
                    true AS provable,
                    hc_4 AS matching,
                    row_number() OVER (PARTITION BY hc_4 ORDER BY hc_4) AS place
                  FROM (
                    SELECT *,
                      concat(if(hc_3 IS NULL, '-', concat(length(hc_3), ':', hc_3))) AS hc_4
                    FROM (
                      SELECT *,
                        regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3
                      FROM (
                        SELECT `id` AS hc_1,
                          `m` AS hc_2
                        FROM `dw`.`needs_optimiser`
                      ) layer0
                      WHERE rand() >= 0
                    ) layer1
                    WHERE rand() >= 0
                  ) layer2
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
      ) layer4
      WHERE rand() >= 0
    ) layer5
    WHERE rand() >= 0
  ) layer6
  WHERE rand() >= 0
  GROUP BY hc_13, hc_15, hc_16
  LIMIT 1002
) grouped;

-- The rows of no-lateral-view:m
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_id`,
  hc_2 AS `source_json`,
  hc_3 AS `target_id`,
  hc_4 AS `target_m`
FROM (
  SELECT *,
    hc_9 AND NOT hc_12 OR hc_10 AND NOT hc_12 AS hc_14
  FROM (
    SELECT *,
      hc_9 AND hc_10 AND hc_11 AND coalesce(hc_8, false) AS hc_12
    FROM (
      SELECT *,
        if(size(hc_4) <= 0, hc_6 = '', size(hc_4) = if(hc_6 = '', 0, size(hc_7)) AND struct(str_to_map(hc_6, '\001', '\002')) IN (struct(hc_4))) AS hc_8
      FROM (
        SELECT *,
          map_keys(str_to_map(hc_6, '\001', '\003')) AS hc_7
        FROM (
          SELECT *,
            CASE WHEN NOT hc_5 LIKE '%\001' THEN if(hc_5 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_5, '\uFFFD') > 0 THEN NULL WHEN instr(hc_5, '\\') = 0 THEN hc_5 ELSE get_json_object(concat('{"s":"', replace(replace(replace(hc_5, '\\\\', '\\u005c'), '\\"', '"'), '"', '\\"'), '"}'), '$.s') END AS hc_6
          FROM (
            SELECT *,
              replace(regexp_replace(CASE WHEN hc_2 IS NULL THEN '' WHEN octet_length(hc_2) <= 67108864 AND NOT hc_2 LIKE '%\001' THEN hc_2 ELSE '?' END, <pattern f34a09b5e27181f7>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_5
            FROM (
              SELECT s.hc_2 AS hc_1,
                s.hc_1 AS hc_2,
                t.hc_1 AS hc_3,
                t.hc_2 AS hc_4,
                s.place IS NOT NULL AS hc_9,
                t.place IS NOT NULL AS hc_10,
                t.provable AS hc_11,
                t.place IS NULL AS hc_13
              FROM (
                SELECT hc_2,
                  hc_1,
                  hc_4 AS matching,
                  row_number() OVER (PARTITION BY hc_4 ORDER BY hc_4) AS place
                FROM (
                  SELECT *,
                    if(true, concat(if(hc_3 IS NULL, '-', concat(length(hc_3), ':', hc_3))), NULL) AS hc_4
                  FROM (
                    SELECT *,
                      regexp_replace(CAST(hc_2 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3
                    FROM (
                      SELECT CAST(`j` AS STRING) AS hc_1,
                        `id` AS hc_2
                      FROM `ods`.`log`
                    ) layer0
                    WHERE rand() >= 0
                  ) layer1
                  WHERE rand() >= 0
                ) layer2
                WHERE rand() >= 0
              ) s
              FULL OUTER JOIN (
                SELECT hc_1,
                  hc_2,
                  true AS provable,
                  hc_4 AS matching,
                  row_number() OVER (PARTITION BY hc_4 ORDER BY hc_4) AS place
                FROM (
                  SELECT *,
                    concat(if(hc_3 IS NULL, '-', concat(length(hc_3), ':', hc_3))) AS hc_4
                  FROM (
                    SELECT *,
                      regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3
                    FROM (
                      SELECT `id` AS hc_1,
                        `m` AS hc_2
                      FROM `dw`.`needs_optimiser`
                    ) layer0
                    WHERE rand() >= 0
                  ) layer1
                  WHERE rand() >= 0
                ) layer2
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
    ) layer4
    WHERE rand() >= 0
  ) layer5
  WHERE rand() >= 0
) layer6
WHERE rand() >= 0 AND hc_14
AND (hc_13 OR concat_ws(',', CAST(hc_3 AS STRING)) IN ('7'));
