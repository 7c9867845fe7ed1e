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
    sum(if(hc_17, CAST(if(hc_7 = '', 0, size(hc_8)) AS BIGINT), 0L)) AS entries_1,
    sum(if(hc_17, CAST(conv(substr(md5(concat(hc_18, md5(concat_ws('\001', sort_array(hc_8))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_17, if(hc_3 IS NOT NULL, 1L, 0L), 0L)) AS found_3,
    sum(if(hc_17, 1L, 0L)) AS proved_4,
    sum(if(false, 1L, 0L)) AS left_out_5,
    hc_19 AS source_6,
    hc_21 AS target_7,
    hc_22 AS json_8
  FROM (
    SELECT *,
      if(hc_14 AND NOT hc_17, struct(0), NULL) AS hc_19,
      if(hc_15 AND NOT hc_17, struct(0, hc_20, hc_1), NULL) AS hc_21,
      if(hc_14 AND NOT hc_17, CAST(hc_2 AS BINARY), NULL) AS hc_22
    FROM (
      SELECT *,
        hc_14 AND hc_15 AND hc_16 AND (coalesce(hc_9, false) OR coalesce(hc_13, false)) AS hc_17
      FROM (
        SELECT *,
          hc_12 IS NOT NULL AND if(size(hc_1) <= 0, hc_12 = '', size(hc_1) = if(hc_7 = '', 0, size(hc_8)) AND struct(str_to_map(hc_12, '\001', '\002')) IN (struct(hc_1))) AND NOT (hc_12 LIKE '%"%' AND hc_12 RLIKE <pattern f6a5479be8c5537a>) AS hc_13
        FROM (
          SELECT *,
            CASE WHEN NOT hc_11 LIKE '%\001' THEN if(hc_11 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_11, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_11, '\\') = 0, hc_11, get_json_object(concat('{"s":"', if(hc_11 LIKE '%"%', regexp_replace(hc_11, <pattern bb22c71093a543de>, '$1\\\\$2$3$3'), hc_11), '"}'), '$.s')) END AS hc_12
          FROM (
            SELECT *,
              replace(regexp_replace(if(hc_10 LIKE '[%' OR hc_10 LIKE '%: %', regexp_replace(hc_10, '\\G((?:[^"\\s]++|"[^"\\\\]*+(?:\\\\.[^"\\\\]*+)*+")*+)\\s++', '$1'), hc_10), <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_11
            FROM (
              SELECT *,
                if(coalesce(hc_9, false) OR hc_7 IS NULL, NULL, hc_5) AS hc_10
              FROM (
                SELECT *,
                  if(size(hc_1) <= 0, hc_7 = '', size(hc_1) = if(hc_7 = '', 0, size(hc_8)) AND struct(str_to_map(hc_7, '\001', '\002')) IN (struct(hc_1))) AS hc_9
                FROM (
                  SELECT *,
                    map_keys(str_to_map(hc_7, '\001', '\003')) AS hc_8
                  FROM (
                    SELECT *,
                      CASE WHEN NOT hc_6 LIKE '%\001' THEN if(hc_6 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_6, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_6, '\\') = 0, hc_6, get_json_object(concat('{"s":"', if(hc_6 LIKE '%"%', regexp_replace(hc_6, <pattern fa0ee57e7ed8e625>, '$1\\\\$2$3$3'), hc_6), '"}'), '$.s')) END AS hc_7
                    FROM (
                      SELECT *,
                        replace(regexp_replace(hc_5, <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_6
                      FROM (
                        SELECT *,
                          CASE WHEN hc_3 IS NULL THEN '' WHEN hc_4 RLIKE '\\A\\s*+\\{' THEN hc_4 WHEN hc_3 = '' THEN '?' ELSE hc_3 END AS hc_5
                        FROM (
                          SELECT *,
                            if(hc_3 LIKE '"%', if(instr(hc_3, '\\') = 0, replace(hc_3, '"', ''), get_json_object(concat('{"s":', hc_3, '}'), '$.s')), NULL) AS hc_4
                          FROM (
                            SELECT *,
                              regexp_extract(hc_2, <pattern 45afe3bf561558a7>, 1) AS hc_3
                            FROM (
                              SELECT t.hc_2 AS hc_1,
                                s.hc_4 AS hc_2,
                                s.place IS NOT NULL AS hc_14,
                                t.place IS NOT NULL AS hc_15,
                                t.provable AS hc_16,
                                t.matching AS hc_18,
                                t.hc_1 AS hc_20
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
            ) layer8
            WHERE rand() >= 0
          ) layer9
          WHERE rand() >= 0
        ) layer10
        WHERE rand() >= 0
      ) layer11
      WHERE rand() >= 0
    ) layer12
    WHERE rand() >= 0
  ) layer13 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_19, hc_21, hc_22
  LIMIT 1002
) grouped;

-- The rows of source-map:m
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_json`,
  hc_2 AS `target_id`,
  hc_3 AS `target_m`
FROM (
  SELECT *,
    array(hc_20) AS hc_21
  FROM (
    SELECT *,
      hc_15 AND NOT hc_18 OR hc_16 AND NOT hc_18 AS hc_20
    FROM (
      SELECT *,
        hc_15 AND hc_16 AND hc_17 AND (coalesce(hc_10, false) OR coalesce(hc_14, false)) AS hc_18
      FROM (
        SELECT *,
          hc_13 IS NOT NULL AND if(size(hc_3) <= 0, hc_13 = '', size(hc_3) = if(hc_8 = '', 0, size(hc_9)) AND struct(str_to_map(hc_13, '\001', '\002')) IN (struct(hc_3))) AND NOT (hc_13 LIKE '%"%' AND hc_13 RLIKE <pattern f6a5479be8c5537a>) AS hc_14
        FROM (
          SELECT *,
            CASE WHEN NOT hc_12 LIKE '%\001' THEN if(hc_12 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_12, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_12, '\\') = 0, hc_12, get_json_object(concat('{"s":"', if(hc_12 LIKE '%"%', regexp_replace(hc_12, <pattern bb22c71093a543de>, '$1\\\\$2$3$3'), hc_12), '"}'), '$.s')) END AS hc_13
          FROM (
            SELECT *,
              replace(regexp_replace(if(hc_11 LIKE '[%' OR hc_11 LIKE '%: %', regexp_replace(hc_11, '\\G((?:[^"\\s]++|"[^"\\\\]*+(?:\\\\.[^"\\\\]*+)*+")*+)\\s++', '$1'), hc_11), <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_12
            FROM (
              SELECT *,
                if(coalesce(hc_10, false) OR hc_8 IS NULL, NULL, hc_6) AS hc_11
              FROM (
                SELECT *,
                  if(size(hc_3) <= 0, hc_8 = '', size(hc_3) = if(hc_8 = '', 0, size(hc_9)) AND struct(str_to_map(hc_8, '\001', '\002')) IN (struct(hc_3))) AS hc_10
                FROM (
                  SELECT *,
                    map_keys(str_to_map(hc_8, '\001', '\003')) AS hc_9
                  FROM (
                    SELECT *,
                      CASE WHEN NOT hc_7 LIKE '%\001' THEN if(hc_7 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_7, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_7, '\\') = 0, hc_7, get_json_object(concat('{"s":"', if(hc_7 LIKE '%"%', regexp_replace(hc_7, <pattern fa0ee57e7ed8e625>, '$1\\\\$2$3$3'), hc_7), '"}'), '$.s')) END AS hc_8
                    FROM (
                      SELECT *,
                        replace(regexp_replace(hc_6, <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_7
                      FROM (
                        SELECT *,
                          CASE WHEN hc_4 IS NULL THEN '' WHEN hc_5 RLIKE '\\A\\s*+\\{' THEN hc_5 WHEN hc_4 = '' THEN '?' ELSE hc_4 END AS hc_6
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
                                s.place IS NOT NULL AS hc_15,
                                t.place IS NOT NULL AS hc_16,
                                t.provable AS hc_17,
                                t.place IS NULL AS hc_19,
                                array(rand()) AS hc_23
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
                            ) layer0 LATERAL VIEW explode(hc_23) hc_24_items AS hc_24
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
          ) layer9
          WHERE rand() >= 0
        ) layer10
        WHERE rand() >= 0
      ) layer11
      WHERE rand() >= 0
    ) layer12
    WHERE rand() >= 0
  ) layer13
  WHERE rand() >= 0
) layer14 LATERAL VIEW explode(hc_21) hc_22_items AS hc_22
WHERE rand() >= 0 AND hc_22
AND (hc_19 OR concat_ws(',', CAST(hc_2 AS STRING)) IN ('7'));
