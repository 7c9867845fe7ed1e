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

SELECT rows_0, entries_1, checksum_2, found_3, source_4, target_5, json_6, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(hc_13, (if(hc_4 IS NULL, 0L, 1L)), 0L)) AS entries_1,
    sum(if(hc_13, CAST(conv(substr(md5(concat(hc_14, concat(if(hc_5 IS NULL, '-', concat(length(hc_5), ':', hc_5))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_13, if(hc_4 IS NOT NULL, 1L, 0L), 0L)) AS found_3,
    hc_15 AS source_4,
    hc_18 AS target_5,
    hc_19 AS json_6
  FROM (
    SELECT *,
      if(hc_10 AND NOT hc_13, struct(0), NULL) AS hc_15,
      if(hc_11 AND NOT hc_13, struct(0, hc_16, hc_17, hc_1), NULL) AS hc_18,
      if(hc_13, NULL, CAST(hc_2 AS BINARY)) AS hc_19
    FROM (
      SELECT *,
        hc_10 AND hc_11 AND hc_12 AND coalesce(hc_9, false) AS hc_13
      FROM (
        SELECT *,
          (coalesce(hc_7 RLIKE <pattern 8c8081e91f189122>, true) AND coalesce(hc_8 RLIKE <pattern 9fbf94fa543997bb>, true) AND coalesce(hc_8 RLIKE '\\A[n{]', true) AND coalesce(hc_4 <> '', true) AND (regexp_replace(hc_6, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_5)) AS hc_9
        FROM (
          SELECT *,
            CASE WHEN hc_4 = 'null' THEN NULL WHEN hc_4 LIKE '"%' THEN if(instr(hc_4, '\\') = 0, replace(hc_4, '"', ''), get_json_object(concat('{"s":', hc_4, '}'), '$.s')) ELSE hc_4 END AS hc_6
          FROM (
            SELECT *,
              regexp_extract(hc_3, <pattern 66a4a2617e5fc257>, 1) AS hc_4,
              regexp_extract(hc_3, <pattern e708dc3d9544170d>, 1) AS hc_7,
              regexp_extract(hc_3, <pattern 366ac209dc86aad7>, 1) AS hc_8
            FROM (
              SELECT *,
                CASE WHEN hc_2 IS NULL THEN '' WHEN (octet_length(hc_2) <= 67108864 AND NOT hc_2 RLIKE '\\x{fffd}' AND hc_2 RLIKE <pattern 91e6400c714ef78b> AND hc_2 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_2 ELSE '"' END AS hc_3,
                regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_5
              FROM (
                SELECT t.hc_3 AS hc_1,
                  s.hc_8 AS hc_2,
                  s.place IS NOT NULL AS hc_10,
                  t.place IS NOT NULL AS hc_11,
                  t.provable AS hc_12,
                  t.matching AS hc_14,
                  t.hc_1 AS hc_16,
                  t.hc_2 AS hc_17
                FROM (
                  SELECT hc_8,
                    hc_16 AS matching,
                    row_number() OVER (PARTITION BY hc_16 ORDER BY hc_16) AS place
                  FROM (
                    SELECT *,
                      if(hc_7 <> '' AND NOT hc_9 RLIKE '\\A\\s*+"' AND coalesce(hc_10 <> '', true) AND NOT hc_9 RLIKE '\\A\\s*+"' AND coalesce(hc_12 <> '', true), concat(if(hc_14 IS NULL, '-', concat(length(hc_14), ':', hc_14)), if(hc_15 IS NULL, '-', concat(length(hc_15), ':', hc_15))), NULL) AS hc_16
                    FROM (
                      SELECT *,
                        regexp_replace(hc_11, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_14,
                        hex(hc_13) AS hc_15
                      FROM (
                        SELECT *,
                          CASE WHEN hc_10 = 'null' THEN NULL WHEN hc_10 LIKE '"%' THEN if(instr(hc_10, '\\') = 0, replace(hc_10, '"', ''), get_json_object(concat('{"s":', hc_10, '}'), '$.s')) ELSE hc_10 END AS hc_11,
                          CASE WHEN hc_12 = 'null' THEN NULL WHEN hc_12 LIKE '"%' THEN if(instr(hc_12, '\\') = 0, replace(hc_12, '"', ''), get_json_object(concat('{"s":', hc_12, '}'), '$.s')) ELSE hc_12 END AS hc_13
                        FROM (
                          SELECT *,
                            regexp_extract(hc_9, <pattern 2adc85cff84d630b>, 1) AS hc_10,
                            regexp_extract(hc_9, <pattern dfd8a4e158985a97>, 1) AS hc_12
                          FROM (
                            SELECT *,
                              CASE WHEN hc_8 IS NULL THEN '' WHEN (octet_length(hc_8) <= 67108864 AND NOT hc_8 RLIKE '\\x{fffd}' AND hc_8 RLIKE <pattern 91e6400c714ef78b> AND hc_8 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_8 ELSE '"' END AS hc_9
                            FROM (
                              SELECT *,
                                if(hc_7 = '', hc_1, concat(hc_4[0], '[', hc_7, ']', hc_4[1])) AS hc_8
                              FROM (
                                SELECT *,
                                  split(CASE WHEN NOT (NOT hc_2 RLIKE '\\A\\s*+"') THEN '' WHEN coalesce(hc_3 RLIKE '\\A(null|\\[\\s*+])\\z', true) THEN if((coalesce(hc_5 RLIKE <pattern 8c8081e91f189122>, true)), NULL, '') WHEN true AND size(hc_4) = 2 THEN regexp_replace(regexp_replace(hc_3, <pattern bad454e4ea60cbf4>, '$1\001'), '\\x01\\z', '') ELSE '' END, '\001') AS hc_6
                                FROM (
                                  SELECT *,
                                    if(hc_3 LIKE '[%', split(replace(hc_2, hc_3, '\002'), '\002'), NULL) AS hc_4
                                  FROM (
                                    SELECT *,
                                      regexp_extract(hc_2, <pattern 2ceb07179202e6d3>, 1) AS hc_3,
                                      regexp_extract(hc_2, <pattern e708dc3d9544170d>, 1) AS hc_5
                                    FROM (
                                      SELECT *,
                                        CASE WHEN hc_1 IS NULL THEN '' WHEN (octet_length(hc_1) <= 67108864 AND NOT hc_1 RLIKE '\\x{fffd}' AND hc_1 RLIKE <pattern 91e6400c714ef78b> AND hc_1 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_1 ELSE '"' END AS hc_2
                                      FROM (
                                        SELECT CAST(`j` AS STRING) AS hc_1
                                        FROM `ods`.`log`
                                      ) layer0
                                      WHERE rand() >= 0
                                    ) layer1
                                    WHERE rand() >= 0
                                  ) layer2
                                  WHERE rand() >= 0
                                ) layer3
                                WHERE rand() >= 0
                              ) layer4 LATERAL VIEW explode(hc_6) hc_7_items AS hc_7
                              WHERE rand() >= 0
                            ) layer5
                            WHERE rand() >= 0
                          ) layer6
                          WHERE rand() >= 0
                        ) layer7
                        WHERE rand() >= 0
                      ) layer8
                      WHERE rand() >= 0
                    ) layer9
                    WHERE rand() >= 0
                  ) layer10
                  WHERE rand() >= 0
                ) s
                FULL OUTER JOIN (
                  SELECT hc_1,
                    hc_2,
                    hc_3,
                    true AS provable,
                    hc_6 AS matching,
                    row_number() OVER (PARTITION BY hc_6 ORDER BY hc_6) AS place
                  FROM (
                    SELECT *,
                      concat(if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4)), if(hc_5 IS NULL, '-', concat(length(hc_5), ':', hc_5))) AS hc_6
                    FROM (
                      SELECT *,
                        regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_4,
                        hex(rtrim(hc_2)) AS hc_5
                      FROM (
                        SELECT `id` AS hc_1,
                          `country` AS hc_2,
                          `price` AS hc_3
                        FROM `dw`.`events`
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
  ) layer6 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_15, hc_18, hc_19
  LIMIT 1002
) grouped;

-- The rows of each:columns
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_json`,
  hc_2 AS `target_id`,
  hc_3 AS `target_country`,
  hc_4 AS `target_price`
FROM (
  SELECT *,
    (coalesce(hc_11 RLIKE <pattern 8c8081e91f189122>, true) AND coalesce(hc_12 RLIKE <pattern 9fbf94fa543997bb>, true) AND coalesce(hc_12 RLIKE '\\A[n{]', true) AND coalesce(hc_8 <> '', true) AND (regexp_replace(hc_10, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_9)) AS hc_13
  FROM (
    SELECT *,
      CASE WHEN hc_8 = 'null' THEN NULL WHEN hc_8 LIKE '"%' THEN if(instr(hc_8, '\\') = 0, replace(hc_8, '"', ''), get_json_object(concat('{"s":', hc_8, '}'), '$.s')) ELSE hc_8 END AS hc_10
    FROM (
      SELECT *,
        regexp_extract(hc_7, <pattern 66a4a2617e5fc257>, 1) AS hc_8,
        regexp_extract(hc_7, <pattern e708dc3d9544170d>, 1) AS hc_11,
        regexp_extract(hc_7, <pattern 366ac209dc86aad7>, 1) AS hc_12
      FROM (
        SELECT *,
          CASE WHEN hc_1 IS NULL THEN '' WHEN (octet_length(hc_1) <= 67108864 AND NOT hc_1 RLIKE '\\x{fffd}' AND hc_1 RLIKE <pattern 91e6400c714ef78b> AND hc_1 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_1 ELSE '"' END AS hc_7,
          regexp_replace(CAST(CAST(hc_4 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_9
        FROM (
          SELECT s.hc_8 AS hc_1,
            t.hc_1 AS hc_2,
            t.hc_2 AS hc_3,
            t.hc_3 AS hc_4,
            s.place IS NOT NULL AND t.place IS NOT NULL AS hc_5,
            t.place IS NULL AS hc_6
          FROM (
            SELECT hc_8,
              hc_16 AS matching,
              row_number() OVER (PARTITION BY hc_16 ORDER BY hc_16) AS place
            FROM (
              SELECT *,
                if(hc_7 <> '' AND NOT hc_9 RLIKE '\\A\\s*+"' AND coalesce(hc_10 <> '', true) AND NOT hc_9 RLIKE '\\A\\s*+"' AND coalesce(hc_12 <> '', true), concat(if(hc_14 IS NULL, '-', concat(length(hc_14), ':', hc_14)), if(hc_15 IS NULL, '-', concat(length(hc_15), ':', hc_15))), NULL) AS hc_16
              FROM (
                SELECT *,
                  regexp_replace(hc_11, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_14,
                  hex(hc_13) AS hc_15
                FROM (
                  SELECT *,
                    CASE WHEN hc_10 = 'null' THEN NULL WHEN hc_10 LIKE '"%' THEN if(instr(hc_10, '\\') = 0, replace(hc_10, '"', ''), get_json_object(concat('{"s":', hc_10, '}'), '$.s')) ELSE hc_10 END AS hc_11,
                    CASE WHEN hc_12 = 'null' THEN NULL WHEN hc_12 LIKE '"%' THEN if(instr(hc_12, '\\') = 0, replace(hc_12, '"', ''), get_json_object(concat('{"s":', hc_12, '}'), '$.s')) ELSE hc_12 END AS hc_13
                  FROM (
                    SELECT *,
                      regexp_extract(hc_9, <pattern 2adc85cff84d630b>, 1) AS hc_10,
                      regexp_extract(hc_9, <pattern dfd8a4e158985a97>, 1) AS hc_12
                    FROM (
                      SELECT *,
                        CASE WHEN hc_8 IS NULL THEN '' WHEN (octet_length(hc_8) <= 67108864 AND NOT hc_8 RLIKE '\\x{fffd}' AND hc_8 RLIKE <pattern 91e6400c714ef78b> AND hc_8 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_8 ELSE '"' END AS hc_9
                      FROM (
                        SELECT *,
                          if(hc_7 = '', hc_1, concat(hc_4[0], '[', hc_7, ']', hc_4[1])) AS hc_8
                        FROM (
                          SELECT *,
                            split(CASE WHEN NOT (NOT hc_2 RLIKE '\\A\\s*+"') THEN '' WHEN coalesce(hc_3 RLIKE '\\A(null|\\[\\s*+])\\z', true) THEN if((coalesce(hc_5 RLIKE <pattern 8c8081e91f189122>, true)), NULL, '') WHEN true AND size(hc_4) = 2 THEN regexp_replace(regexp_replace(hc_3, <pattern bad454e4ea60cbf4>, '$1\001'), '\\x01\\z', '') ELSE '' END, '\001') AS hc_6
                          FROM (
                            SELECT *,
                              if(hc_3 LIKE '[%', split(replace(hc_2, hc_3, '\002'), '\002'), NULL) AS hc_4
                            FROM (
                              SELECT *,
                                regexp_extract(hc_2, <pattern 2ceb07179202e6d3>, 1) AS hc_3,
                                regexp_extract(hc_2, <pattern e708dc3d9544170d>, 1) AS hc_5
                              FROM (
                                SELECT *,
                                  CASE WHEN hc_1 IS NULL THEN '' WHEN (octet_length(hc_1) <= 67108864 AND NOT hc_1 RLIKE '\\x{fffd}' AND hc_1 RLIKE <pattern 91e6400c714ef78b> AND hc_1 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_1 ELSE '"' END AS hc_2
                                FROM (
                                  SELECT CAST(`j` AS STRING) AS hc_1
                                  FROM `ods`.`log`
                                ) layer0
                                WHERE rand() >= 0
                              ) layer1
                              WHERE rand() >= 0
                            ) layer2
                            WHERE rand() >= 0
                          ) layer3
                          WHERE rand() >= 0
                        ) layer4 LATERAL VIEW explode(hc_6) hc_7_items AS hc_7
                        WHERE rand() >= 0
                      ) layer5
                      WHERE rand() >= 0
                    ) layer6
                    WHERE rand() >= 0
                  ) layer7
                  WHERE rand() >= 0
                ) layer8
                WHERE rand() >= 0
              ) layer9
              WHERE rand() >= 0
            ) layer10
            WHERE rand() >= 0
          ) s
          FULL OUTER JOIN (
            SELECT hc_1,
              hc_2,
              hc_3,
              true AS provable,
              hc_6 AS matching,
              row_number() OVER (PARTITION BY hc_6 ORDER BY hc_6) AS place
            FROM (
              SELECT *,
                concat(if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4)), if(hc_5 IS NULL, '-', concat(length(hc_5), ':', hc_5))) AS hc_6
              FROM (
                SELECT *,
                  regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_4,
                  hex(rtrim(hc_2)) AS hc_5
                FROM (
                  SELECT `id` AS hc_1,
                    `country` AS hc_2,
                    `price` AS hc_3
                  FROM `dw`.`events`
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
WHERE rand() >= 0 AND NOT (hc_5 AND coalesce(hc_13, false))
AND (hc_6 OR concat_ws(',', CAST(hc_2 AS STRING), rtrim(hc_3)) IN ('7,7'));
