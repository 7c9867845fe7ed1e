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

SELECT rows_0, entries_1, checksum_2, found_3, proved_4, left_out_5, source_6, target_7, json_8, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(hc_12, CAST(if(hc_6 = '', 0, size(hc_7)) AS BIGINT), 0L)) AS entries_1,
    sum(if(hc_12, CAST(conv(substr(md5(concat(hc_13, md5(concat_ws('\001', sort_array(hc_7))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_12, if(hc_3 IS NOT NULL, 1L, 0L), 0L)) AS found_3,
    sum(if(hc_12, 1L, 0L)) AS proved_4,
    sum(if(false, 1L, 0L)) AS left_out_5,
    hc_14 AS source_6,
    hc_16 AS target_7,
    hc_17 AS json_8
  FROM (
    SELECT *,
      if(hc_9 AND NOT hc_12, struct(0), NULL) AS hc_14,
      if(hc_10 AND NOT hc_12, struct(0, hc_15, hc_1), NULL) AS hc_16,
      if(hc_9 AND NOT hc_12, CAST(hc_2 AS BINARY), NULL) AS hc_17
    FROM (
      SELECT *,
        hc_9 AND hc_10 AND hc_11 AND coalesce(hc_8, false) AS hc_12
      FROM (
        SELECT *,
          if(size(hc_1) <= 0, hc_6 = '', size(hc_1) = if(hc_6 = '', 0, size(hc_7)) AND struct(str_to_map(hc_6, '\001', '\002')) IN (struct(hc_1))) AS hc_8
        FROM (
          SELECT *,
            map_keys(str_to_map(hc_6, '\001', '\003')) AS hc_7
          FROM (
            SELECT *,
              CASE WHEN NOT hc_5 LIKE '%\001' THEN if(hc_5 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_5, '\uFFFD') > 0 THEN NULL WHEN instr(hc_5, '\\') = 0 THEN hc_5 ELSE get_json_object(concat('{"s":"', replace(replace(replace(hc_5, '\\\\', '\\u005c'), '\\"', '"'), '"', '\\"'), '"}'), '$.s') END AS hc_6
            FROM (
              SELECT *,
                replace(regexp_replace(CASE WHEN hc_3 IS NULL THEN '' WHEN hc_4 RLIKE '\\A\\s*+\\{' THEN hc_4 WHEN hc_3 = '' THEN '?' ELSE hc_3 END, <pattern f34a09b5e27181f7>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_5
              FROM (
                SELECT *,
                  if(hc_3 LIKE '"%', if(instr(hc_3, '\\') = 0, replace(hc_3, '"', ''), get_json_object(concat('{"s":', hc_3, '}'), '$.s')), NULL) AS hc_4
                FROM (
                  SELECT *,
                    regexp_extract(hc_2, <pattern 45afe3bf561558a7>, 1) AS hc_3
                  FROM (
                    SELECT t.hc_2 AS hc_1,
                      s.hc_4 AS hc_2,
                      s.place IS NOT NULL AS hc_9,
                      t.place IS NOT NULL AS hc_10,
                      t.provable AS hc_11,
                      t.matching AS hc_13,
                      t.hc_1 AS hc_15
                    FROM (
                      SELECT hc_4,
                        hc_10 AS matching,
                        row_number() OVER (PARTITION BY hc_10 ORDER BY hc_10) AS place
                      FROM (
                        SELECT *,
                          array(hc_8) AS hc_9
                        FROM (
                          SELECT *,
                            if(hc_3 = 0 AND coalesce(hc_5 <> '', true), concat(if(hc_7 IS NULL, '-', concat(length(hc_7), ':', hc_7))), NULL) AS hc_8
                          FROM (
                            SELECT *,
                              regexp_replace(hc_6, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_7
                            FROM (
                              SELECT *,
                                CASE WHEN hc_5 = 'null' THEN NULL WHEN hc_5 LIKE '"%' THEN if(instr(hc_5, '\\') = 0, replace(hc_5, '"', ''), get_json_object(concat('{"s":', hc_5, '}'), '$.s')) ELSE hc_5 END AS hc_6
                              FROM (
                                SELECT *,
                                  regexp_extract(hc_4, <pattern 3e987a59f673c07e>, 1) AS hc_5
                                FROM (
                                  SELECT *,
                                    if(NOT hc_2 RLIKE '\\A\\s*+"', 0, 2) AS hc_3,
                                    if(hc_2 = '"', hc_1, hc_2) AS hc_4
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
                            ) layer4
                            WHERE rand() >= 0
                          ) layer5
                          WHERE rand() >= 0
                        ) layer6
                        WHERE rand() >= 0
                      ) layer7 LATERAL VIEW explode(hc_9) hc_10_items AS hc_10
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
      ) layer6
      WHERE rand() >= 0
    ) layer7
    WHERE rand() >= 0
  ) layer8 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_14, hc_16, hc_17
  LIMIT 1002
) grouped;

-- The rows of source-map:m
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_json`,
  hc_2 AS `target_id`,
  hc_3 AS `target_m`
FROM (
  SELECT *,
    array(hc_15) AS hc_16
  FROM (
    SELECT *,
      hc_10 AND NOT hc_13 OR hc_11 AND NOT hc_13 AS hc_15
    FROM (
      SELECT *,
        hc_10 AND hc_11 AND hc_12 AND coalesce(hc_9, false) AS hc_13
      FROM (
        SELECT *,
          if(size(hc_3) <= 0, hc_7 = '', size(hc_3) = if(hc_7 = '', 0, size(hc_8)) AND struct(str_to_map(hc_7, '\001', '\002')) IN (struct(hc_3))) AS hc_9
        FROM (
          SELECT *,
            map_keys(str_to_map(hc_7, '\001', '\003')) AS hc_8
          FROM (
            SELECT *,
              CASE WHEN NOT hc_6 LIKE '%\001' THEN if(hc_6 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_6, '\uFFFD') > 0 THEN NULL WHEN instr(hc_6, '\\') = 0 THEN hc_6 ELSE get_json_object(concat('{"s":"', replace(replace(replace(hc_6, '\\\\', '\\u005c'), '\\"', '"'), '"', '\\"'), '"}'), '$.s') END AS hc_7
            FROM (
              SELECT *,
                replace(regexp_replace(CASE WHEN hc_4 IS NULL THEN '' WHEN hc_5 RLIKE '\\A\\s*+\\{' THEN hc_5 WHEN hc_4 = '' THEN '?' ELSE hc_4 END, <pattern f34a09b5e27181f7>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_6
              FROM (
                SELECT *,
                  if(hc_4 LIKE '"%', if(instr(hc_4, '\\') = 0, replace(hc_4, '"', ''), get_json_object(concat('{"s":', hc_4, '}'), '$.s')), NULL) AS hc_5
                FROM (
                  SELECT *,
                    regexp_extract(hc_1, <pattern 45afe3bf561558a7>, 1) AS hc_4
                  FROM (
                    SELECT s.hc_4 AS hc_1,
                      t.hc_1 AS hc_2,
                      t.hc_2 AS hc_3,
                      s.place IS NOT NULL AS hc_10,
                      t.place IS NOT NULL AS hc_11,
                      t.provable AS hc_12,
                      t.place IS NULL AS hc_14,
                      array(rand()) AS hc_18
                    FROM (
                      SELECT hc_4,
                        hc_10 AS matching,
                        row_number() OVER (PARTITION BY hc_10 ORDER BY hc_10) AS place
                      FROM (
                        SELECT *,
                          array(hc_8) AS hc_9
                        FROM (
                          SELECT *,
                            if(hc_3 = 0 AND coalesce(hc_5 <> '', true), concat(if(hc_7 IS NULL, '-', concat(length(hc_7), ':', hc_7))), NULL) AS hc_8
                          FROM (
                            SELECT *,
                              regexp_replace(hc_6, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_7
                            FROM (
                              SELECT *,
                                CASE WHEN hc_5 = 'null' THEN NULL WHEN hc_5 LIKE '"%' THEN if(instr(hc_5, '\\') = 0, replace(hc_5, '"', ''), get_json_object(concat('{"s":', hc_5, '}'), '$.s')) ELSE hc_5 END AS hc_6
                              FROM (
                                SELECT *,
                                  regexp_extract(hc_4, <pattern 3e987a59f673c07e>, 1) AS hc_5
                                FROM (
                                  SELECT *,
                                    if(NOT hc_2 RLIKE '\\A\\s*+"', 0, 2) AS hc_3,
                                    if(hc_2 = '"', hc_1, hc_2) AS hc_4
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
                            ) layer4
                            WHERE rand() >= 0
                          ) layer5
                          WHERE rand() >= 0
                        ) layer6
                        WHERE rand() >= 0
                      ) layer7 LATERAL VIEW explode(hc_9) hc_10_items AS hc_10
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
                            FROM `dw`.`events`
                          ) layer0
                          WHERE rand() >= 0
                        ) layer1
                        WHERE rand() >= 0
                      ) layer2
                      WHERE rand() >= 0
                    ) t
                    ON s.matching = t.matching AND s.place = t.place
                  ) layer0 LATERAL VIEW explode(hc_18) hc_19_items AS hc_19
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
    ) layer7
    WHERE rand() >= 0
  ) layer8
  WHERE rand() >= 0
) layer9 LATERAL VIEW explode(hc_16) hc_17_items AS hc_17
WHERE rand() >= 0 AND hc_17
AND (hc_14 OR concat_ws(',', CAST(hc_2 AS STRING)) IN ('7'));
