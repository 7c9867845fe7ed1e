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
    sum(if(hc_15, CAST(if(hc_5 = '', 0, size(hc_6)) AS BIGINT), 0L)) AS entries_1,
    sum(if(hc_15, CAST(conv(substr(md5(concat(hc_16, md5(concat_ws('\001', sort_array(hc_6))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_15, if(true, 1L, 0L), 0L)) AS found_3,
    sum(if(hc_15, 1L, 0L)) AS proved_4,
    sum(if(false, 1L, 0L)) AS left_out_5,
    hc_18 AS source_6,
    hc_20 AS target_7,
    hc_21 AS json_8
  FROM (
    SELECT *,
      if(hc_12 AND NOT hc_15, struct(0, hc_17), NULL) AS hc_18,
      if(hc_13 AND NOT hc_15, struct(0, hc_19, hc_1), NULL) AS hc_20,
      if(hc_12 AND NOT hc_15, CAST(hc_2 AS BINARY), NULL) AS hc_21
    FROM (
      SELECT *,
        hc_12 AND hc_13 AND hc_14 AND (coalesce(hc_7, false) OR coalesce(hc_11, false)) AS hc_15
      FROM (
        SELECT *,
          hc_10 IS NOT NULL AND if(size(hc_1) <= 0, hc_10 = '', size(hc_1) = if(hc_5 = '', 0, size(hc_6)) AND struct(str_to_map(hc_10, '\001', '\002')) IN (struct(hc_1))) AND NOT (hc_10 LIKE '%"%' AND hc_10 RLIKE <pattern f6a5479be8c5537a>) AS hc_11
        FROM (
          SELECT *,
            CASE WHEN NOT hc_9 LIKE '%\001' THEN if(hc_9 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_9, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_9, '\\') = 0, hc_9, get_json_object(concat('{"s":"', if(hc_9 LIKE '%"%', regexp_replace(hc_9, <pattern bb22c71093a543de>, '$1\\\\$2$3$3'), hc_9), '"}'), '$.s')) END AS hc_10
          FROM (
            SELECT *,
              replace(regexp_replace(if(hc_8 LIKE '[%' OR hc_8 LIKE '%: %', regexp_replace(hc_8, '\\G((?:[^"\\s]++|"[^"\\\\]*+(?:\\\\.[^"\\\\]*+)*+")*+)\\s++', '$1'), hc_8), <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_9
            FROM (
              SELECT *,
                if(coalesce(hc_7, false) OR hc_5 IS NULL, NULL, hc_3) AS hc_8
              FROM (
                SELECT *,
                  if(size(hc_1) <= 0, hc_5 = '', size(hc_1) = if(hc_5 = '', 0, size(hc_6)) AND struct(str_to_map(hc_5, '\001', '\002')) IN (struct(hc_1))) AS hc_7
                FROM (
                  SELECT *,
                    map_keys(str_to_map(hc_5, '\001', '\003')) AS hc_6
                  FROM (
                    SELECT *,
                      CASE WHEN NOT hc_4 LIKE '%\001' THEN if(hc_4 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_4, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_4, '\\') = 0, hc_4, get_json_object(concat('{"s":"', if(hc_4 LIKE '%"%', regexp_replace(hc_4, <pattern fa0ee57e7ed8e625>, '$1\\\\$2$3$3'), hc_4), '"}'), '$.s')) END AS hc_5
                    FROM (
                      SELECT *,
                        replace(regexp_replace(hc_3, <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_4
                      FROM (
                        SELECT *,
                          CASE WHEN hc_2 IS NULL THEN '' WHEN octet_length(hc_2) <= 67108864 AND NOT hc_2 LIKE '%\001' THEN hc_2 ELSE '?' END AS hc_3
                        FROM (
                          SELECT t.hc_2 AS hc_1,
                            s.hc_1 AS hc_2,
                            s.place IS NOT NULL AS hc_12,
                            t.place IS NOT NULL AS hc_13,
                            t.provable AS hc_14,
                            t.matching AS hc_16,
                            s.hc_2 AS hc_17,
                            t.hc_1 AS hc_19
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
  GROUP BY hc_18, hc_20, hc_21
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
    hc_14 AND NOT hc_17 OR hc_15 AND NOT hc_17 AS hc_19
  FROM (
    SELECT *,
      hc_14 AND hc_15 AND hc_16 AND (coalesce(hc_9, false) OR coalesce(hc_13, false)) AS hc_17
    FROM (
      SELECT *,
        hc_12 IS NOT NULL AND if(size(hc_4) <= 0, hc_12 = '', size(hc_4) = if(hc_7 = '', 0, size(hc_8)) AND struct(str_to_map(hc_12, '\001', '\002')) IN (struct(hc_4))) AND NOT (hc_12 LIKE '%"%' AND hc_12 RLIKE <pattern f6a5479be8c5537a>) AS hc_13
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
                if(size(hc_4) <= 0, hc_7 = '', size(hc_4) = if(hc_7 = '', 0, size(hc_8)) AND struct(str_to_map(hc_7, '\001', '\002')) IN (struct(hc_4))) AS hc_9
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
                        CASE WHEN hc_2 IS NULL THEN '' WHEN octet_length(hc_2) <= 67108864 AND NOT hc_2 LIKE '%\001' THEN hc_2 ELSE '?' END AS hc_5
                      FROM (
                        SELECT s.hc_2 AS hc_1,
                          s.hc_1 AS hc_2,
                          t.hc_1 AS hc_3,
                          t.hc_2 AS hc_4,
                          s.place IS NOT NULL AS hc_14,
                          t.place IS NOT NULL AS hc_15,
                          t.provable AS hc_16,
                          t.place IS NULL AS hc_18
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
        ) layer7
        WHERE rand() >= 0
      ) layer8
      WHERE rand() >= 0
    ) layer9
    WHERE rand() >= 0
  ) layer10
  WHERE rand() >= 0
) layer11
WHERE rand() >= 0 AND hc_19
AND (hc_18 OR concat_ws(',', CAST(hc_3 AS STRING)) IN ('7'));
