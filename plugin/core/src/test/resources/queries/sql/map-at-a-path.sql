SELECT rows_0, entries_1, checksum_2, found_3, suspect_4, json_5, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if((coalesce(hc_14, false) OR coalesce(hc_20, false)), CAST(if(hc_11 = '', 0, size(hc_12)) AS BIGINT), 0L)) AS entries_1,
    sum(if((coalesce(hc_14, false) OR coalesce(hc_20, false)), CAST(conv(substr(md5(concat(concat(if(CAST(hc_1 AS STRING) IS NULL, '-', concat(length(CAST(hc_1 AS STRING)), ':', CAST(hc_1 AS STRING))), if(rtrim(hc_2) IS NULL, '-', concat(length(rtrim(hc_2)), ':', rtrim(hc_2)))), md5(concat_ws('\001', sort_array(hc_12))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if((coalesce(hc_14, false) OR coalesce(hc_20, false)), if(hc_6 IS NOT NULL, 1L, 0L), 0L)) AS found_3,
    hc_21 AS suspect_4,
    hc_22 AS json_5
  FROM (
    SELECT *,
      if((coalesce(hc_14, false) OR coalesce(hc_20, false)), NULL, struct(0, hc_1, hc_2, hc_3)) AS hc_21,
      if((coalesce(hc_14, false) OR coalesce(hc_20, false)), NULL, CAST(hc_4 AS BINARY)) AS hc_22
    FROM (
      SELECT *,
        hc_18 IS NOT NULL AND (if(size(hc_3) <= 0, hc_18 = '', size(hc_3) = if(hc_11 = '', 0, size(hc_12)) + if(array_contains(map_keys(hc_3), 'x'), 1, 0) AND struct(str_to_map(concat(hc_18, if(array_contains(map_keys(hc_3), 'x'), concat('x', coalesce(concat('\002', hc_3['x']), ''), '\001'), '')), '\001', '\002')) IN (struct(hc_3))) OR (size(str_to_map(hc_18, '\001', '\002')) = if(hc_11 = '', 0, size(hc_12)) AND if(size(hc_3) <= 0, hc_19 = '', size(hc_3) = if(hc_19 = '', 0, size(map_keys(str_to_map(hc_19, '\001', '\003')))) + if(array_contains(map_keys(hc_3), 'x'), 1, 0) AND struct(str_to_map(concat(hc_19, if(array_contains(map_keys(hc_3), 'x'), concat('x', coalesce(concat('\002', hc_3['x']), ''), '\001'), '')), '\001', '\002')) IN (struct(hc_3))))) AND NOT (hc_18 LIKE '%"%' AND hc_18 RLIKE <pattern f6a5479be8c5537a>) AS hc_20
      FROM (
        SELECT *,
          regexp_replace(hc_18, '(?<![^\\x01])[^\\x01\\x02]*+\\x01', '') AS hc_19
        FROM (
          SELECT *,
            regexp_replace(hc_17, '(?<![^\\x01])(?:\\Qx\\E)(?:\\x02[^\\x01]*+)?+\\x01', '') AS hc_18
          FROM (
            SELECT *,
              CASE WHEN NOT hc_16 LIKE '%\001' THEN if(hc_16 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_16, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_16, '\\') = 0, hc_16, get_json_object(concat('{"s":"', if(hc_16 LIKE '%"%', regexp_replace(hc_16, <pattern bb22c71093a543de>, '$1\\\\$2$3$3'), hc_16), '"}'), '$.s')) END AS hc_17
            FROM (
              SELECT *,
                replace(regexp_replace(if(hc_15 LIKE '[%' OR hc_15 LIKE '%: %', regexp_replace(hc_15, '\\G((?:[^"\\s]++|"[^"\\\\]*+(?:\\\\.[^"\\\\]*+)*+")*+)\\s++', '$1'), hc_15), <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_16
              FROM (
                SELECT *,
                  if(coalesce(hc_14, false) OR hc_11 IS NULL, NULL, hc_8) AS hc_15
                FROM (
                  SELECT *,
                    (if(size(hc_3) <= 0, hc_11 = '', size(hc_3) = if(hc_11 = '', 0, size(hc_12)) + if(array_contains(map_keys(hc_3), 'x'), 1, 0) AND struct(str_to_map(concat(hc_11, if(array_contains(map_keys(hc_3), 'x'), concat('x', coalesce(concat('\002', hc_3['x']), ''), '\001'), '')), '\001', '\002')) IN (struct(hc_3))) OR (size(str_to_map(hc_11, '\001', '\002')) = if(hc_11 = '', 0, size(hc_12)) AND if(size(hc_3) <= 0, hc_13 = '', size(hc_3) = if(hc_13 = '', 0, size(map_keys(str_to_map(hc_13, '\001', '\003')))) + if(array_contains(map_keys(hc_3), 'x'), 1, 0) AND struct(str_to_map(concat(hc_13, if(array_contains(map_keys(hc_3), 'x'), concat('x', coalesce(concat('\002', hc_3['x']), ''), '\001'), '')), '\001', '\002')) IN (struct(hc_3))))) AS hc_14
                  FROM (
                    SELECT *,
                      map_keys(str_to_map(hc_11, '\001', '\003')) AS hc_12,
                      regexp_replace(hc_11, '(?<![^\\x01])[^\\x01\\x02]*+\\x01', '') AS hc_13
                    FROM (
                      SELECT *,
                        regexp_replace(hc_10, '(?<![^\\x01])(?:\\Qx\\E)(?:\\x02[^\\x01]*+)?+\\x01', '') AS hc_11
                      FROM (
                        SELECT *,
                          CASE WHEN NOT hc_9 LIKE '%\001' THEN if(hc_9 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_9, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_9, '\\') = 0, hc_9, get_json_object(concat('{"s":"', if(hc_9 LIKE '%"%', regexp_replace(hc_9, <pattern fa0ee57e7ed8e625>, '$1\\\\$2$3$3'), hc_9), '"}'), '$.s')) END AS hc_10
                        FROM (
                          SELECT *,
                            replace(regexp_replace(hc_8, <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_9
                          FROM (
                            SELECT *,
                              CASE WHEN hc_6 IS NULL THEN '' WHEN hc_7 RLIKE '\\A\\s*+\\{' THEN hc_7 WHEN hc_6 = '' THEN '?' ELSE hc_6 END AS hc_8
                            FROM (
                              SELECT *,
                                CASE WHEN NOT (hc_5[0] = '<>' AND hc_5[1] = '') THEN '' WHEN hc_5[2] = '"' THEN concat('"', hc_5[3], '"') WHEN hc_5[2] <> '' THEN hc_5[2] END AS hc_6,
                                if((hc_5[0] = '<>' AND hc_5[1] = '') AND hc_5[2] = '"', if(instr(hc_5[3], '\\') = 0, hc_5[3], get_json_object(concat('{"s":"', hc_5[3], '"}'), '$.s')), NULL) AS hc_7
                              FROM (
                                SELECT *,
                                  split(regexp_replace(CASE WHEN hc_4 IS NULL THEN '' WHEN length(CAST(hc_4 AS BINARY)) <= 67108864 THEN hc_4 ELSE '?' END, <pattern b5a284893934f3dc>, '<$16>\003$1\003$3$5$6$7\003$4'), '\003') AS hc_5
                                FROM (
                                  SELECT `id` AS hc_1,
                                    `country` AS hc_2,
                                    `m` AS hc_3,
                                    CAST(CAST((lower(j)) AS STRING) AS STRING) AS hc_4
                                  FROM `dw`.`events`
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
      ) layer13
      WHERE rand() >= 0
    ) layer14
    WHERE rand() >= 0
  ) layer15 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_21, hc_22
  LIMIT 1002
) grouped;

-- The rows of map-at-a-path:m
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `id`,
  hc_2 AS `country`,
  hc_3 AS `m`,
  hc_4 AS `its_json`
FROM (
  SELECT *,
    (coalesce(hc_15, false) OR coalesce(hc_21, false)) AS hc_22
  FROM (
    SELECT *,
      hc_19 IS NOT NULL AND (if(size(hc_3) <= 0, hc_19 = '', size(hc_3) = if(hc_12 = '', 0, size(hc_13)) + if(array_contains(map_keys(hc_3), 'x'), 1, 0) AND struct(str_to_map(concat(hc_19, if(array_contains(map_keys(hc_3), 'x'), concat('x', coalesce(concat('\002', hc_3['x']), ''), '\001'), '')), '\001', '\002')) IN (struct(hc_3))) OR (size(str_to_map(hc_19, '\001', '\002')) = if(hc_12 = '', 0, size(hc_13)) AND if(size(hc_3) <= 0, hc_20 = '', size(hc_3) = if(hc_20 = '', 0, size(map_keys(str_to_map(hc_20, '\001', '\003')))) + if(array_contains(map_keys(hc_3), 'x'), 1, 0) AND struct(str_to_map(concat(hc_20, if(array_contains(map_keys(hc_3), 'x'), concat('x', coalesce(concat('\002', hc_3['x']), ''), '\001'), '')), '\001', '\002')) IN (struct(hc_3))))) AND NOT (hc_19 LIKE '%"%' AND hc_19 RLIKE <pattern f6a5479be8c5537a>) AS hc_21
    FROM (
      SELECT *,
        regexp_replace(hc_19, '(?<![^\\x01])[^\\x01\\x02]*+\\x01', '') AS hc_20
      FROM (
        SELECT *,
          regexp_replace(hc_18, '(?<![^\\x01])(?:\\Qx\\E)(?:\\x02[^\\x01]*+)?+\\x01', '') AS hc_19
        FROM (
          SELECT *,
            CASE WHEN NOT hc_17 LIKE '%\001' THEN if(hc_17 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_17, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_17, '\\') = 0, hc_17, get_json_object(concat('{"s":"', if(hc_17 LIKE '%"%', regexp_replace(hc_17, <pattern bb22c71093a543de>, '$1\\\\$2$3$3'), hc_17), '"}'), '$.s')) END AS hc_18
          FROM (
            SELECT *,
              replace(regexp_replace(if(hc_16 LIKE '[%' OR hc_16 LIKE '%: %', regexp_replace(hc_16, '\\G((?:[^"\\s]++|"[^"\\\\]*+(?:\\\\.[^"\\\\]*+)*+")*+)\\s++', '$1'), hc_16), <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_17
            FROM (
              SELECT *,
                if(coalesce(hc_15, false) OR hc_12 IS NULL, NULL, hc_9) AS hc_16
              FROM (
                SELECT *,
                  (if(size(hc_3) <= 0, hc_12 = '', size(hc_3) = if(hc_12 = '', 0, size(hc_13)) + if(array_contains(map_keys(hc_3), 'x'), 1, 0) AND struct(str_to_map(concat(hc_12, if(array_contains(map_keys(hc_3), 'x'), concat('x', coalesce(concat('\002', hc_3['x']), ''), '\001'), '')), '\001', '\002')) IN (struct(hc_3))) OR (size(str_to_map(hc_12, '\001', '\002')) = if(hc_12 = '', 0, size(hc_13)) AND if(size(hc_3) <= 0, hc_14 = '', size(hc_3) = if(hc_14 = '', 0, size(map_keys(str_to_map(hc_14, '\001', '\003')))) + if(array_contains(map_keys(hc_3), 'x'), 1, 0) AND struct(str_to_map(concat(hc_14, if(array_contains(map_keys(hc_3), 'x'), concat('x', coalesce(concat('\002', hc_3['x']), ''), '\001'), '')), '\001', '\002')) IN (struct(hc_3))))) AS hc_15
                FROM (
                  SELECT *,
                    map_keys(str_to_map(hc_12, '\001', '\003')) AS hc_13,
                    regexp_replace(hc_12, '(?<![^\\x01])[^\\x01\\x02]*+\\x01', '') AS hc_14
                  FROM (
                    SELECT *,
                      regexp_replace(hc_11, '(?<![^\\x01])(?:\\Qx\\E)(?:\\x02[^\\x01]*+)?+\\x01', '') AS hc_12
                    FROM (
                      SELECT *,
                        CASE WHEN NOT hc_10 LIKE '%\001' THEN if(hc_10 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_10, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_10, '\\') = 0, hc_10, get_json_object(concat('{"s":"', if(hc_10 LIKE '%"%', regexp_replace(hc_10, <pattern fa0ee57e7ed8e625>, '$1\\\\$2$3$3'), hc_10), '"}'), '$.s')) END AS hc_11
                      FROM (
                        SELECT *,
                          replace(regexp_replace(hc_9, <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_10
                        FROM (
                          SELECT *,
                            CASE WHEN hc_7 IS NULL THEN '' WHEN hc_8 RLIKE '\\A\\s*+\\{' THEN hc_8 WHEN hc_7 = '' THEN '?' ELSE hc_7 END AS hc_9
                          FROM (
                            SELECT *,
                              CASE WHEN NOT (hc_6[0] = '<>' AND hc_6[1] = '') THEN '' WHEN hc_6[2] = '"' THEN concat('"', hc_6[3], '"') WHEN hc_6[2] <> '' THEN hc_6[2] END AS hc_7,
                              if((hc_6[0] = '<>' AND hc_6[1] = '') AND hc_6[2] = '"', if(instr(hc_6[3], '\\') = 0, hc_6[3], get_json_object(concat('{"s":"', hc_6[3], '"}'), '$.s')), NULL) AS hc_8
                            FROM (
                              SELECT *,
                                split(regexp_replace(CASE WHEN hc_5 IS NULL THEN '' WHEN length(CAST(hc_5 AS BINARY)) <= 67108864 THEN hc_5 ELSE '?' END, <pattern b5a284893934f3dc>, '<$16>\003$1\003$3$5$6$7\003$4'), '\003') AS hc_6
                              FROM (
                                SELECT `id` AS hc_1,
                                  `country` AS hc_2,
                                  `m` AS hc_3,
                                  CAST((lower(j)) AS STRING) AS hc_4,
                                  CAST(CAST((lower(j)) AS STRING) AS STRING) AS hc_5,
                                  array(rand()) AS hc_24
                                FROM `dw`.`events`
                              ) layer0 LATERAL VIEW explode(hc_24) hc_25_items AS hc_25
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
  ) layer14
  WHERE rand() >= 0
) layer15 LATERAL VIEW explode(array(hc_22)) hc_23_items AS hc_23
WHERE rand() >= 0 AND NOT hc_23
AND concat_ws(',', CAST(hc_1 AS STRING), rtrim(hc_2)) IN ('7,7');
