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

SELECT rows_0, entries_1, checksum_2, found_3, proved_4, left_out_5, source_6, target_7, json_8, positions_9, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(hc_14, (if(hc_5 IS NULL, 0L, 1L)), 0L)) AS entries_1,
    sum(if(hc_14, CAST(conv(substr(md5(concat(hc_15, concat(if(hc_9 IS NULL, '-', concat(length(hc_9), ':', hc_9))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_14, if(hc_5 IS NOT NULL, 1L, 0L), 0L)) AS found_3,
    sum(if(hc_14, 1L, 0L)) AS proved_4,
    sum(if(false, 1L, 0L)) AS left_out_5,
    hc_16 AS source_6,
    hc_19 AS target_7,
    hc_20 AS json_8,
    hc_21 AS positions_9
  FROM (
    SELECT *,
      if(hc_11 AND NOT hc_14, struct(0), NULL) AS hc_16,
      if(hc_12 AND NOT hc_14, struct(0, hc_17, hc_18, hc_1), NULL) AS hc_19,
      if(hc_11 AND NOT hc_14, CAST(hc_2 AS BINARY), NULL) AS hc_20,
      if(hc_11 AND NOT hc_14, concat(coalesce(hc_3, -1), ',', hc_4, ','), NULL) AS hc_21
    FROM (
      SELECT *,
        hc_11 AND hc_12 AND hc_13 AND coalesce(hc_10, false) AS hc_14
      FROM (
        SELECT *,
          (coalesce(hc_7 RLIKE <pattern b0da56c657dff827>, true) AND coalesce(hc_8 RLIKE <pattern 0598fd7d91544274>, true) AND coalesce(hc_8 RLIKE '\\A[n{]', true) AND coalesce(hc_5 <> '', true) AND (regexp_replace(hc_6, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_9)) AS hc_10
        FROM (
          SELECT *,
            CASE WHEN hc_5 = 'null' THEN NULL WHEN hc_5 LIKE '"%' THEN if(instr(hc_5, '\\') = 0, replace(hc_5, '"', ''), get_json_object(concat('{"s":', hc_5, '}'), '$.s')) ELSE hc_5 END AS hc_6
          FROM (
            SELECT *,
              regexp_extract(hc_2, <pattern 878d18c10cda33b3>, 1) AS hc_5,
              regexp_extract(hc_2, <pattern d5d48a8e21815963>, 1) AS hc_7,
              regexp_extract(hc_2, <pattern f46098e98863ab7b>, 1) AS hc_8,
              regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_9
            FROM (
              SELECT t.hc_3 AS hc_1,
                s.hc_18 AS hc_2,
                s.hc_14 AS hc_3,
                s.hc_15 AS hc_4,
                s.place IS NOT NULL AS hc_11,
                t.place IS NOT NULL AS hc_12,
                t.provable AS hc_13,
                t.matching AS hc_15,
                t.hc_1 AS hc_17,
                t.hc_2 AS hc_18
              FROM (
                SELECT hc_18,
                  hc_14,
                  hc_15,
                  hc_27 AS matching,
                  row_number() OVER (PARTITION BY hc_27 ORDER BY hc_27) AS place
                FROM (
                  SELECT *,
                    array(hc_25) AS hc_26
                  FROM (
                    SELECT *,
                      if(hc_17 = 0 AND coalesce(hc_19 <> '', true) AND coalesce(hc_21 <> '', true), concat(if(hc_23 IS NULL, '-', concat(length(hc_23), ':', hc_23)), if(hc_24 IS NULL, '-', concat(length(hc_24), ':', hc_24))), NULL) AS hc_25
                    FROM (
                      SELECT *,
                        regexp_replace(hc_20, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_23,
                        hex(hc_22) AS hc_24
                      FROM (
                        SELECT *,
                          CASE WHEN hc_19 = 'null' THEN NULL WHEN hc_19 LIKE '"%' THEN if(instr(hc_19, '\\') = 0, replace(hc_19, '"', ''), get_json_object(concat('{"s":', hc_19, '}'), '$.s')) ELSE hc_19 END AS hc_20,
                          CASE WHEN hc_21 = 'null' THEN NULL WHEN hc_21 LIKE '"%' THEN if(instr(hc_21, '\\') = 0, replace(hc_21, '"', ''), get_json_object(concat('{"s":', hc_21, '}'), '$.s')) ELSE hc_21 END AS hc_22
                        FROM (
                          SELECT *,
                            regexp_extract(hc_18, <pattern 3e987a59f673c07e>, 1) AS hc_19,
                            regexp_extract(hc_18, <pattern 2fd570ba654c591e>, 1) AS hc_21
                          FROM (
                            SELECT *,
                              if(hc_2 = '"', hc_1, hc_16) AS hc_18
                            FROM (
                              SELECT *,
                                if(hc_13, hc_11, NULL) AS hc_14,
                                if(hc_13, hc_10, 0) AS hc_15,
                                if(hc_13, concat(hc_7[0], '[', hc_12, ']', hc_7[1]), hc_2) AS hc_16
                              FROM (
                                SELECT *,
                                  size(hc_9) AS hc_10,
                                  hc_12 NOT IN ('', '\002') AS hc_13,
                                  if(hc_3 = 0 AND hc_12 = '', 2, hc_3) AS hc_17
                                FROM (
                                  SELECT *,
                                    split(CASE WHEN hc_3 <> 0 THEN '' WHEN coalesce(hc_4 RLIKE '\\A(null|\\[\\s*+])\\z', true) THEN if((coalesce(hc_8 RLIKE <pattern b0da56c657dff827>, true)), NULL, '') WHEN true AND size(hc_7) = 2 THEN regexp_replace(regexp_replace(hc_4, <pattern d0f32d6d89daeeb9>, '$1\001'), '\\x01\\z', '') ELSE '' END, '\001') AS hc_9
                                  FROM (
                                    SELECT *,
                                      if(hc_6 IS NULL, hc_5, array(replace(concat(hc_2, '\002'), concat(hc_6, '\002'), ''), replace(concat('\002', hc_6), concat('\002', hc_4), ''))) AS hc_7
                                    FROM (
                                      SELECT *,
                                        if(size(hc_5) > 2, regexp_extract(hc_2, <pattern ec1c08581b4ad8c8>, 1), NULL) AS hc_6
                                      FROM (
                                        SELECT *,
                                          if(hc_4 LIKE '[%', split(replace(hc_2, hc_4, '\002'), '\002'), NULL) AS hc_5
                                        FROM (
                                          SELECT *,
                                            if(NOT hc_2 RLIKE '\\A\\s*+"', 0, 2) AS hc_3,
                                            regexp_extract(hc_2, <pattern 8f89ee923bdf60b6>, 1) AS hc_4,
                                            regexp_extract(hc_2, <pattern d5d48a8e21815963>, 1) AS hc_8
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
                                ) layer6 LATERAL VIEW posexplode(hc_9) hc_12_items AS hc_11, hc_12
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
                ) layer14 LATERAL VIEW explode(hc_26) hc_27_items AS hc_27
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
  ) layer5 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_16, hc_19, hc_20, hc_21
  LIMIT 1002
) grouped;

-- The rows of each:columns
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_json`,
  hc_4 AS `target_id`,
  hc_5 AS `target_country`,
  hc_6 AS `target_price`
FROM (
  SELECT *,
    array(hc_18) AS hc_19
  FROM (
    SELECT *,
      hc_13 AND NOT hc_16 OR hc_14 AND NOT hc_16 AS hc_18
    FROM (
      SELECT *,
        hc_13 AND hc_14 AND hc_15 AND coalesce(hc_12, false) AS hc_16
      FROM (
        SELECT *,
          (coalesce(hc_9 RLIKE <pattern b0da56c657dff827>, true) AND coalesce(hc_10 RLIKE <pattern 0598fd7d91544274>, true) AND coalesce(hc_10 RLIKE '\\A[n{]', true) AND coalesce(hc_7 <> '', true) AND (regexp_replace(hc_8, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_11)) AS hc_12
        FROM (
          SELECT *,
            CASE WHEN hc_7 = 'null' THEN NULL WHEN hc_7 LIKE '"%' THEN if(instr(hc_7, '\\') = 0, replace(hc_7, '"', ''), get_json_object(concat('{"s":', hc_7, '}'), '$.s')) ELSE hc_7 END AS hc_8
          FROM (
            SELECT *,
              regexp_extract(hc_1, <pattern 878d18c10cda33b3>, 1) AS hc_7,
              regexp_extract(hc_1, <pattern d5d48a8e21815963>, 1) AS hc_9,
              regexp_extract(hc_1, <pattern f46098e98863ab7b>, 1) AS hc_10,
              regexp_replace(CAST(CAST(hc_6 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_11
            FROM (
              SELECT s.hc_18 AS hc_1,
                s.hc_14 AS hc_2,
                s.hc_15 AS hc_3,
                t.hc_1 AS hc_4,
                t.hc_2 AS hc_5,
                t.hc_3 AS hc_6,
                s.place IS NOT NULL AS hc_13,
                t.place IS NOT NULL AS hc_14,
                t.provable AS hc_15,
                t.place IS NULL AS hc_17
              FROM (
                SELECT hc_18,
                  hc_14,
                  hc_15,
                  hc_27 AS matching,
                  row_number() OVER (PARTITION BY hc_27 ORDER BY hc_27) AS place
                FROM (
                  SELECT *,
                    array(hc_25) AS hc_26
                  FROM (
                    SELECT *,
                      if(hc_17 = 0 AND coalesce(hc_19 <> '', true) AND coalesce(hc_21 <> '', true), concat(if(hc_23 IS NULL, '-', concat(length(hc_23), ':', hc_23)), if(hc_24 IS NULL, '-', concat(length(hc_24), ':', hc_24))), NULL) AS hc_25
                    FROM (
                      SELECT *,
                        regexp_replace(hc_20, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_23,
                        hex(hc_22) AS hc_24
                      FROM (
                        SELECT *,
                          CASE WHEN hc_19 = 'null' THEN NULL WHEN hc_19 LIKE '"%' THEN if(instr(hc_19, '\\') = 0, replace(hc_19, '"', ''), get_json_object(concat('{"s":', hc_19, '}'), '$.s')) ELSE hc_19 END AS hc_20,
                          CASE WHEN hc_21 = 'null' THEN NULL WHEN hc_21 LIKE '"%' THEN if(instr(hc_21, '\\') = 0, replace(hc_21, '"', ''), get_json_object(concat('{"s":', hc_21, '}'), '$.s')) ELSE hc_21 END AS hc_22
                        FROM (
                          SELECT *,
                            regexp_extract(hc_18, <pattern 3e987a59f673c07e>, 1) AS hc_19,
                            regexp_extract(hc_18, <pattern 2fd570ba654c591e>, 1) AS hc_21
                          FROM (
                            SELECT *,
                              if(hc_2 = '"', hc_1, hc_16) AS hc_18
                            FROM (
                              SELECT *,
                                if(hc_13, hc_11, NULL) AS hc_14,
                                if(hc_13, hc_10, 0) AS hc_15,
                                if(hc_13, concat(hc_7[0], '[', hc_12, ']', hc_7[1]), hc_2) AS hc_16
                              FROM (
                                SELECT *,
                                  size(hc_9) AS hc_10,
                                  hc_12 NOT IN ('', '\002') AS hc_13,
                                  if(hc_3 = 0 AND hc_12 = '', 2, hc_3) AS hc_17
                                FROM (
                                  SELECT *,
                                    split(CASE WHEN hc_3 <> 0 THEN '' WHEN coalesce(hc_4 RLIKE '\\A(null|\\[\\s*+])\\z', true) THEN if((coalesce(hc_8 RLIKE <pattern b0da56c657dff827>, true)), NULL, '') WHEN true AND size(hc_7) = 2 THEN regexp_replace(regexp_replace(hc_4, <pattern d0f32d6d89daeeb9>, '$1\001'), '\\x01\\z', '') ELSE '' END, '\001') AS hc_9
                                  FROM (
                                    SELECT *,
                                      if(hc_6 IS NULL, hc_5, array(replace(concat(hc_2, '\002'), concat(hc_6, '\002'), ''), replace(concat('\002', hc_6), concat('\002', hc_4), ''))) AS hc_7
                                    FROM (
                                      SELECT *,
                                        if(size(hc_5) > 2, regexp_extract(hc_2, <pattern ec1c08581b4ad8c8>, 1), NULL) AS hc_6
                                      FROM (
                                        SELECT *,
                                          if(hc_4 LIKE '[%', split(replace(hc_2, hc_4, '\002'), '\002'), NULL) AS hc_5
                                        FROM (
                                          SELECT *,
                                            if(NOT hc_2 RLIKE '\\A\\s*+"', 0, 2) AS hc_3,
                                            regexp_extract(hc_2, <pattern 8f89ee923bdf60b6>, 1) AS hc_4,
                                            regexp_extract(hc_2, <pattern d5d48a8e21815963>, 1) AS hc_8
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
                                ) layer6 LATERAL VIEW posexplode(hc_9) hc_12_items AS hc_11, hc_12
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
                ) layer14 LATERAL VIEW explode(hc_26) hc_27_items AS hc_27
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
) layer6 LATERAL VIEW explode(hc_19) hc_20_items AS hc_20
WHERE rand() >= 0 AND hc_20
AND (hc_17 OR concat_ws(',', CAST(hc_4 AS STRING), rtrim(hc_5)) IN ('7,7'));
