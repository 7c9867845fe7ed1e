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
    sum(if(hc_17, (if(hc_8 IS NULL, 0L, 1L)), 0L)) AS entries_1,
    sum(if(hc_17, CAST(conv(substr(md5(concat(hc_18, concat(if(hc_11 IS NULL, '-', concat(length(hc_11), ':', hc_11))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_17, if(hc_8 IS NOT NULL, 1L, 0L), 0L)) AS found_3,
    sum(if(hc_17, 1L, 0L)) AS proved_4,
    sum(if(hc_13, 1L, 0L)) AS left_out_5,
    hc_19 AS source_6,
    hc_21 AS target_7,
    hc_22 AS json_8,
    hc_23 AS positions_9
  FROM (
    SELECT *,
      if(hc_14 AND NOT hc_13 AND NOT hc_17, struct(0), NULL) AS hc_19,
      if(hc_15 AND NOT hc_17, struct(0, hc_20, hc_1), NULL) AS hc_21,
      if(hc_14 AND NOT hc_13 AND NOT hc_17, CAST(hc_2 AS BINARY), NULL) AS hc_22,
      if(hc_14 AND NOT hc_13 AND NOT hc_17, concat(coalesce(hc_3, -1), ',', hc_4, ',', coalesce(hc_5, -1), ',', hc_6, ','), NULL) AS hc_23
    FROM (
      SELECT *,
        hc_14 AND hc_15 AND hc_16 AND coalesce(hc_12, false) AS hc_17
      FROM (
        SELECT *,
          (coalesce(hc_10 RLIKE '\\A[n{]', true) AND coalesce(hc_8 <> '', true) AND (regexp_replace(hc_9, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_11)) AS hc_12
        FROM (
          SELECT *,
            CASE WHEN hc_8 = 'null' THEN NULL WHEN hc_8 LIKE '"%' THEN if(instr(hc_8, '\\') = 0, replace(hc_8, '"', ''), get_json_object(concat('{"s":', hc_8, '}'), '$.s')) ELSE hc_8 END AS hc_9
          FROM (
            SELECT *,
              CASE WHEN coalesce(hc_7 RLIKE '\\A(null|\\[\\s*+])\\z', true) THEN NULL WHEN hc_7 LIKE '[%' THEN split(regexp_replace(regexp_replace(hc_7, <pattern d0f32d6d89daeeb9>, '$1\001'), '\\x01\\z', ''), '\001')[hc_5] ELSE '' END AS hc_8
            FROM (
              SELECT *,
                regexp_extract(hc_2, <pattern 7172768a07668670>, 1) AS hc_7,
                regexp_extract(hc_2, <pattern b5479571e31bc7b5>, 1) AS hc_10,
                regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_11
              FROM (
                SELECT t.hc_2 AS hc_1,
                  s.hc_36 AS hc_2,
                  s.hc_16 AS hc_3,
                  s.hc_17 AS hc_4,
                  s.hc_29 AS hc_5,
                  s.hc_30 AS hc_6,
                  coalesce(s.left_out, false) AS hc_13,
                  s.place IS NOT NULL AS hc_14,
                  t.place IS NOT NULL AS hc_15,
                  t.provable AS hc_16,
                  t.matching AS hc_18,
                  t.hc_1 AS hc_20
                FROM (
                  SELECT hc_35 = 1 AS left_out,
                    if(hc_35 = 1, NULL, hc_36) AS hc_36,
                    hc_16,
                    hc_17,
                    hc_29,
                    hc_30,
                    hc_42 AS matching,
                    row_number() OVER (PARTITION BY hc_42 ORDER BY hc_42) AS place
                  FROM (
                    SELECT *,
                      array(hc_40) AS hc_41
                    FROM (
                      SELECT *,
                        if(hc_35 = 1, concat('x', md5(hc_36)), if(hc_35 = 0 AND coalesce(hc_37 <> '', true), concat(if(hc_39 IS NULL, '-', concat(length(hc_39), ':', hc_39))), NULL)) AS hc_40
                      FROM (
                        SELECT *,
                          CASE WHEN hc_32 <> 0 OR NOT (hc_28) THEN hc_32 WHEN NOT (coalesce(hc_33 <> '', true) AND true) THEN 2 WHEN NOT ((if(hc_34 IS NULL, false, hc_34 IN ('true')))) THEN 0 ELSE 1 END AS hc_35,
                          regexp_replace(hc_38, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_39
                        FROM (
                          SELECT *,
                            CASE WHEN hc_33 = 'null' THEN NULL WHEN hc_33 LIKE '"%' THEN if(instr(hc_33, '\\') = 0, replace(hc_33, '"', ''), get_json_object(concat('{"s":', hc_33, '}'), '$.s')) ELSE hc_33 END AS hc_34,
                            CASE WHEN hc_37 = 'null' THEN NULL WHEN hc_37 LIKE '"%' THEN if(instr(hc_37, '\\') = 0, replace(hc_37, '"', ''), get_json_object(concat('{"s":', hc_37, '}'), '$.s')) ELSE hc_37 END AS hc_38
                          FROM (
                            SELECT *,
                              regexp_extract(hc_31, <pattern 1c8dcbdb4b15cd64>, 1) AS hc_33,
                              if(hc_2 = '"', hc_1, hc_31) AS hc_36,
                              CAST(hc_29 AS STRING) AS hc_37
                            FROM (
                              SELECT *,
                                if(hc_28, hc_26, NULL) AS hc_29,
                                if(hc_28, hc_25, 0) AS hc_30,
                                if(hc_28, concat(hc_23[0], '[', hc_27, ']', hc_23[1]), hc_18) AS hc_31
                              FROM (
                                SELECT *,
                                  size(hc_24) AS hc_25,
                                  hc_27 NOT IN ('', '\002') AS hc_28,
                                  if(hc_19 = 0 AND hc_27 = '', 2, hc_19) AS hc_32
                                FROM (
                                  SELECT *,
                                    split(CASE WHEN hc_19 <> 0 THEN '' WHEN coalesce(hc_20 RLIKE '\\A(null|\\[\\s*+])\\z', true) THEN '\002' WHEN true AND size(hc_23) = 2 THEN regexp_replace(regexp_replace(hc_20, <pattern d0f32d6d89daeeb9>, '$1\001'), '\\x01\\z', '') ELSE '' END, '\001') AS hc_24
                                  FROM (
                                    SELECT *,
                                      if(hc_22 IS NULL, hc_21, array(replace(concat(hc_18, '\002'), concat(hc_22, '\002'), ''), replace(concat('\002', hc_22), concat('\002', hc_20), ''))) AS hc_23
                                    FROM (
                                      SELECT *,
                                        if(size(hc_21) > 2, regexp_extract(hc_18, <pattern 76208dab33a3acfe>, 1), NULL) AS hc_22
                                      FROM (
                                        SELECT *,
                                          if(hc_20 LIKE '[%', split(replace(hc_18, hc_20, '\002'), '\002'), NULL) AS hc_21
                                        FROM (
                                          SELECT *,
                                            regexp_extract(hc_18, <pattern 12f3fafddb60fa01>, 1) AS hc_20
                                          FROM (
                                            SELECT *,
                                              if(hc_15, hc_13, NULL) AS hc_16,
                                              if(hc_15, hc_12, 0) AS hc_17,
                                              if(hc_15, concat(hc_10[0], '[', hc_14, ']', hc_10[1]), hc_2) AS hc_18
                                            FROM (
                                              SELECT *,
                                                size(hc_11) AS hc_12,
                                                hc_14 NOT IN ('', '\002') AS hc_15,
                                                if(hc_6 = 0 AND hc_14 = '', 2, hc_6) AS hc_19
                                              FROM (
                                                SELECT *,
                                                  split(CASE WHEN hc_6 <> 0 THEN '' WHEN coalesce(hc_7 RLIKE '\\A(null|\\[\\s*+])\\z', true) THEN CAST(NULL AS STRING) WHEN true AND size(hc_10) = 2 THEN regexp_replace(regexp_replace(hc_7, <pattern d0f32d6d89daeeb9>, '$1\001'), '\\x01\\z', '') ELSE '' END, '\001') AS hc_11
                                                FROM (
                                                  SELECT *,
                                                    if(hc_9 IS NULL, hc_8, array(replace(concat(hc_2, '\002'), concat(hc_9, '\002'), ''), replace(concat('\002', hc_9), concat('\002', hc_7), ''))) AS hc_10
                                                  FROM (
                                                    SELECT *,
                                                      CASE WHEN hc_3 <> 0 OR NOT (true) THEN hc_3 WHEN NOT (coalesce(hc_4 <> '', true) AND true) THEN 2 WHEN ((if(hc_5 IS NULL, false, hc_5 IN ('pay')))) THEN 0 ELSE 1 END AS hc_6,
                                                      if(size(hc_8) > 2, regexp_extract(hc_2, <pattern bb745886b79b35b7>, 1), NULL) AS hc_9
                                                    FROM (
                                                      SELECT *,
                                                        CASE WHEN hc_4 = 'null' THEN NULL WHEN hc_4 LIKE '"%' THEN if(instr(hc_4, '\\') = 0, replace(hc_4, '"', ''), get_json_object(concat('{"s":', hc_4, '}'), '$.s')) ELSE hc_4 END AS hc_5,
                                                        if(hc_7 LIKE '[%', split(replace(hc_2, hc_7, '\002'), '\002'), NULL) AS hc_8
                                                      FROM (
                                                        SELECT *,
                                                          if(NOT hc_2 RLIKE '\\A\\s*+"', 0, 2) AS hc_3,
                                                          regexp_extract(hc_2, <pattern c977598826062ceb>, 1) AS hc_4,
                                                          regexp_extract(hc_2, <pattern 7b6723c977645a3a>, 1) AS hc_7
                                                        FROM (
                                                          SELECT *,
                                                            CASE WHEN hc_1 IS NULL THEN '' WHEN (octet_length(hc_1) <= 67108864 AND NOT hc_1 RLIKE '\\x{fffd}' AND hc_1 RLIKE <pattern 91e6400c714ef78b> AND hc_1 RLIKE <pattern fd731e9fbf3a6c59>) THEN hc_1 ELSE '"' END AS hc_2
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
                                              ) layer6 LATERAL VIEW posexplode(hc_11) hc_14_items AS hc_13, hc_14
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
                                ) layer13 LATERAL VIEW posexplode(hc_24) hc_27_items AS hc_26, hc_27
                                WHERE rand() >= 0
                              ) layer14
                              WHERE rand() >= 0
                            ) layer15
                            WHERE rand() >= 0
                          ) layer16
                          WHERE rand() >= 0
                        ) layer17
                        WHERE rand() >= 0
                      ) layer18
                      WHERE rand() >= 0
                    ) layer19
                    WHERE rand() >= 0
                  ) layer20 LATERAL VIEW explode(hc_41) hc_42_items AS hc_42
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
                          `price` AS hc_2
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
  GROUP BY hc_untraceable, hc_19, hc_21, hc_22, hc_23
  LIMIT 1002
) grouped;

-- The rows of nested-and-filtered:columns
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_json`,
  hc_6 AS `target_id`,
  hc_7 AS `target_price`
FROM (
  SELECT *,
    array(hc_20) AS hc_21
  FROM (
    SELECT *,
      hc_15 AND NOT hc_14 AND NOT hc_18 OR hc_16 AND NOT hc_18 AS hc_20
    FROM (
      SELECT *,
        hc_15 AND hc_16 AND hc_17 AND coalesce(hc_13, false) AS hc_18
      FROM (
        SELECT *,
          (coalesce(hc_11 RLIKE '\\A[n{]', true) AND coalesce(hc_9 <> '', true) AND (regexp_replace(hc_10, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_12)) AS hc_13
        FROM (
          SELECT *,
            CASE WHEN hc_9 = 'null' THEN NULL WHEN hc_9 LIKE '"%' THEN if(instr(hc_9, '\\') = 0, replace(hc_9, '"', ''), get_json_object(concat('{"s":', hc_9, '}'), '$.s')) ELSE hc_9 END AS hc_10
          FROM (
            SELECT *,
              CASE WHEN coalesce(hc_8 RLIKE '\\A(null|\\[\\s*+])\\z', true) THEN NULL WHEN hc_8 LIKE '[%' THEN split(regexp_replace(regexp_replace(hc_8, <pattern d0f32d6d89daeeb9>, '$1\001'), '\\x01\\z', ''), '\001')[hc_4] ELSE '' END AS hc_9
            FROM (
              SELECT *,
                regexp_extract(hc_1, <pattern 7172768a07668670>, 1) AS hc_8,
                regexp_extract(hc_1, <pattern b5479571e31bc7b5>, 1) AS hc_11,
                regexp_replace(CAST(CAST(hc_7 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_12
              FROM (
                SELECT s.hc_36 AS hc_1,
                  s.hc_16 AS hc_2,
                  s.hc_17 AS hc_3,
                  s.hc_29 AS hc_4,
                  s.hc_30 AS hc_5,
                  t.hc_1 AS hc_6,
                  t.hc_2 AS hc_7,
                  coalesce(s.left_out, false) AS hc_14,
                  s.place IS NOT NULL AS hc_15,
                  t.place IS NOT NULL AS hc_16,
                  t.provable AS hc_17,
                  t.place IS NULL AS hc_19
                FROM (
                  SELECT hc_35 = 1 AS left_out,
                    if(hc_35 = 1, NULL, hc_36) AS hc_36,
                    hc_16,
                    hc_17,
                    hc_29,
                    hc_30,
                    hc_42 AS matching,
                    row_number() OVER (PARTITION BY hc_42 ORDER BY hc_42) AS place
                  FROM (
                    SELECT *,
                      array(hc_40) AS hc_41
                    FROM (
                      SELECT *,
                        if(hc_35 = 1, concat('x', md5(hc_36)), if(hc_35 = 0 AND coalesce(hc_37 <> '', true), concat(if(hc_39 IS NULL, '-', concat(length(hc_39), ':', hc_39))), NULL)) AS hc_40
                      FROM (
                        SELECT *,
                          CASE WHEN hc_32 <> 0 OR NOT (hc_28) THEN hc_32 WHEN NOT (coalesce(hc_33 <> '', true) AND true) THEN 2 WHEN NOT ((if(hc_34 IS NULL, false, hc_34 IN ('true')))) THEN 0 ELSE 1 END AS hc_35,
                          regexp_replace(hc_38, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_39
                        FROM (
                          SELECT *,
                            CASE WHEN hc_33 = 'null' THEN NULL WHEN hc_33 LIKE '"%' THEN if(instr(hc_33, '\\') = 0, replace(hc_33, '"', ''), get_json_object(concat('{"s":', hc_33, '}'), '$.s')) ELSE hc_33 END AS hc_34,
                            CASE WHEN hc_37 = 'null' THEN NULL WHEN hc_37 LIKE '"%' THEN if(instr(hc_37, '\\') = 0, replace(hc_37, '"', ''), get_json_object(concat('{"s":', hc_37, '}'), '$.s')) ELSE hc_37 END AS hc_38
                          FROM (
                            SELECT *,
                              regexp_extract(hc_31, <pattern 1c8dcbdb4b15cd64>, 1) AS hc_33,
                              if(hc_2 = '"', hc_1, hc_31) AS hc_36,
                              CAST(hc_29 AS STRING) AS hc_37
                            FROM (
                              SELECT *,
                                if(hc_28, hc_26, NULL) AS hc_29,
                                if(hc_28, hc_25, 0) AS hc_30,
                                if(hc_28, concat(hc_23[0], '[', hc_27, ']', hc_23[1]), hc_18) AS hc_31
                              FROM (
                                SELECT *,
                                  size(hc_24) AS hc_25,
                                  hc_27 NOT IN ('', '\002') AS hc_28,
                                  if(hc_19 = 0 AND hc_27 = '', 2, hc_19) AS hc_32
                                FROM (
                                  SELECT *,
                                    split(CASE WHEN hc_19 <> 0 THEN '' WHEN coalesce(hc_20 RLIKE '\\A(null|\\[\\s*+])\\z', true) THEN '\002' WHEN true AND size(hc_23) = 2 THEN regexp_replace(regexp_replace(hc_20, <pattern d0f32d6d89daeeb9>, '$1\001'), '\\x01\\z', '') ELSE '' END, '\001') AS hc_24
                                  FROM (
                                    SELECT *,
                                      if(hc_22 IS NULL, hc_21, array(replace(concat(hc_18, '\002'), concat(hc_22, '\002'), ''), replace(concat('\002', hc_22), concat('\002', hc_20), ''))) AS hc_23
                                    FROM (
                                      SELECT *,
                                        if(size(hc_21) > 2, regexp_extract(hc_18, <pattern 76208dab33a3acfe>, 1), NULL) AS hc_22
                                      FROM (
                                        SELECT *,
                                          if(hc_20 LIKE '[%', split(replace(hc_18, hc_20, '\002'), '\002'), NULL) AS hc_21
                                        FROM (
                                          SELECT *,
                                            regexp_extract(hc_18, <pattern 12f3fafddb60fa01>, 1) AS hc_20
                                          FROM (
                                            SELECT *,
                                              if(hc_15, hc_13, NULL) AS hc_16,
                                              if(hc_15, hc_12, 0) AS hc_17,
                                              if(hc_15, concat(hc_10[0], '[', hc_14, ']', hc_10[1]), hc_2) AS hc_18
                                            FROM (
                                              SELECT *,
                                                size(hc_11) AS hc_12,
                                                hc_14 NOT IN ('', '\002') AS hc_15,
                                                if(hc_6 = 0 AND hc_14 = '', 2, hc_6) AS hc_19
                                              FROM (
                                                SELECT *,
                                                  split(CASE WHEN hc_6 <> 0 THEN '' WHEN coalesce(hc_7 RLIKE '\\A(null|\\[\\s*+])\\z', true) THEN CAST(NULL AS STRING) WHEN true AND size(hc_10) = 2 THEN regexp_replace(regexp_replace(hc_7, <pattern d0f32d6d89daeeb9>, '$1\001'), '\\x01\\z', '') ELSE '' END, '\001') AS hc_11
                                                FROM (
                                                  SELECT *,
                                                    if(hc_9 IS NULL, hc_8, array(replace(concat(hc_2, '\002'), concat(hc_9, '\002'), ''), replace(concat('\002', hc_9), concat('\002', hc_7), ''))) AS hc_10
                                                  FROM (
                                                    SELECT *,
                                                      CASE WHEN hc_3 <> 0 OR NOT (true) THEN hc_3 WHEN NOT (coalesce(hc_4 <> '', true) AND true) THEN 2 WHEN ((if(hc_5 IS NULL, false, hc_5 IN ('pay')))) THEN 0 ELSE 1 END AS hc_6,
                                                      if(size(hc_8) > 2, regexp_extract(hc_2, <pattern bb745886b79b35b7>, 1), NULL) AS hc_9
                                                    FROM (
                                                      SELECT *,
                                                        CASE WHEN hc_4 = 'null' THEN NULL WHEN hc_4 LIKE '"%' THEN if(instr(hc_4, '\\') = 0, replace(hc_4, '"', ''), get_json_object(concat('{"s":', hc_4, '}'), '$.s')) ELSE hc_4 END AS hc_5,
                                                        if(hc_7 LIKE '[%', split(replace(hc_2, hc_7, '\002'), '\002'), NULL) AS hc_8
                                                      FROM (
                                                        SELECT *,
                                                          if(NOT hc_2 RLIKE '\\A\\s*+"', 0, 2) AS hc_3,
                                                          regexp_extract(hc_2, <pattern c977598826062ceb>, 1) AS hc_4,
                                                          regexp_extract(hc_2, <pattern 7b6723c977645a3a>, 1) AS hc_7
                                                        FROM (
                                                          SELECT *,
                                                            CASE WHEN hc_1 IS NULL THEN '' WHEN (octet_length(hc_1) <= 67108864 AND NOT hc_1 RLIKE '\\x{fffd}' AND hc_1 RLIKE <pattern 91e6400c714ef78b> AND hc_1 RLIKE <pattern fd731e9fbf3a6c59>) THEN hc_1 ELSE '"' END AS hc_2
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
                                              ) layer6 LATERAL VIEW posexplode(hc_11) hc_14_items AS hc_13, hc_14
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
                                ) layer13 LATERAL VIEW posexplode(hc_24) hc_27_items AS hc_26, hc_27
                                WHERE rand() >= 0
                              ) layer14
                              WHERE rand() >= 0
                            ) layer15
                            WHERE rand() >= 0
                          ) layer16
                          WHERE rand() >= 0
                        ) layer17
                        WHERE rand() >= 0
                      ) layer18
                      WHERE rand() >= 0
                    ) layer19
                    WHERE rand() >= 0
                  ) layer20 LATERAL VIEW explode(hc_41) hc_42_items AS hc_42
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
                          `price` AS hc_2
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
) layer7 LATERAL VIEW explode(hc_21) hc_22_items AS hc_22
WHERE rand() >= 0 AND hc_22
AND (hc_19 OR concat_ws(',', CAST(hc_6 AS STRING)) IN ('7'));
