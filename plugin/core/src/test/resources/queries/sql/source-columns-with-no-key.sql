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

SELECT rows_0, entries_1, checksum_2, found_3, found_4, proved_5, left_out_6, source_7, target_8, json_9, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(hc_16, (if(hc_5 IS NULL, 0L, 1L) + if(hc_7 IS NULL, 0L, 1L)), 0L)) AS entries_1,
    sum(if(hc_16, CAST(conv(substr(md5(concat(hc_17, concat(if(hc_10 IS NULL, '-', concat(length(hc_10), ':', hc_10)), if(hc_11 IS NULL, '-', concat(length(hc_11), ':', hc_11))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_16, if(hc_5 IS NOT NULL, 1L, 0L), 0L)) AS found_3,
    sum(if(hc_16, if(hc_7 IS NOT NULL, 1L, 0L), 0L)) AS found_4,
    sum(if(hc_16, 1L, 0L)) AS proved_5,
    sum(if(false, 1L, 0L)) AS left_out_6,
    hc_18 AS source_7,
    hc_19 AS target_8,
    hc_20 AS json_9
  FROM (
    SELECT *,
      if(hc_13 AND NOT hc_16, struct(0), NULL) AS hc_18,
      if(hc_14 AND NOT hc_16, struct(0, hc_1, hc_2), NULL) AS hc_19,
      if(hc_13 AND NOT hc_16, CAST(hc_3 AS BINARY), NULL) AS hc_20
    FROM (
      SELECT *,
        hc_13 AND hc_14 AND hc_15 AND coalesce(hc_12, false) AS hc_16
      FROM (
        SELECT *,
          (coalesce(hc_9 RLIKE '\\A[n{]', true) AND coalesce(hc_5 <> '', true) AND (regexp_replace(hc_6, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_10) AND coalesce(hc_7 <> '', true) AND (if(hc_8 RLIKE '\\A(?!\\d{4}-)', '?', regexp_replace(hc_8, '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')) <=> hc_11)) AS hc_12
        FROM (
          SELECT *,
            CASE WHEN hc_5 = 'null' THEN NULL WHEN hc_5 LIKE '"%' THEN if(instr(hc_5, '\\') = 0, replace(hc_5, '"', ''), get_json_object(concat('{"s":', hc_5, '}'), '$.s')) ELSE hc_5 END AS hc_6,
            CASE WHEN hc_7 = 'null' THEN NULL WHEN hc_7 LIKE '"%' THEN if(instr(hc_7, '\\') = 0, replace(hc_7, '"', ''), get_json_object(concat('{"s":', hc_7, '}'), '$.s')) ELSE hc_7 END AS hc_8
          FROM (
            SELECT *,
              regexp_extract(hc_4, <pattern 3e987a59f673c07e>, 1) AS hc_5,
              regexp_extract(hc_4, <pattern d2944940d6213743>, 1) AS hc_7,
              regexp_extract(hc_4, <pattern d5d48a8e21815963>, 1) AS hc_9
            FROM (
              SELECT *,
                CASE WHEN hc_3 IS NULL THEN '' WHEN (octet_length(hc_3) <= 67108864 AND NOT hc_3 RLIKE '\\x{fffd}' AND hc_3 RLIKE <pattern 91e6400c714ef78b> AND hc_3 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_3 ELSE '"' END AS hc_4,
                regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_10,
                regexp_replace(CAST(hc_2 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_11
              FROM (
                SELECT t.hc_1 AS hc_1,
                  t.hc_2 AS hc_2,
                  s.hc_1 AS hc_3,
                  s.place IS NOT NULL AS hc_13,
                  t.place IS NOT NULL AS hc_14,
                  t.provable AS hc_15,
                  t.matching AS hc_17
                FROM (
                  SELECT hc_1,
                    hc_11 AS matching,
                    row_number() OVER (PARTITION BY hc_11 ORDER BY hc_11) AS place
                  FROM (
                    SELECT *,
                      array(hc_9) AS hc_10
                    FROM (
                      SELECT *,
                        if(true, concat(if(hc_7 IS NULL, '-', concat(length(hc_7), ':', hc_7)), if(hc_8 IS NULL, '-', concat(length(hc_8), ':', hc_8))), NULL) AS hc_9
                      FROM (
                        SELECT *,
                          regexp_replace(hc_4, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_7,
                          if(hc_6 RLIKE '\\A(?!\\d{4}-)', '?', regexp_replace(hc_6, '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')) AS hc_8
                        FROM (
                          SELECT *,
                            CASE WHEN hc_3 = 'null' THEN NULL WHEN hc_3 LIKE '"%' THEN if(instr(hc_3, '\\') = 0, replace(hc_3, '"', ''), get_json_object(concat('{"s":', hc_3, '}'), '$.s')) ELSE hc_3 END AS hc_4,
                            CASE WHEN hc_5 = 'null' THEN NULL WHEN hc_5 LIKE '"%' THEN if(instr(hc_5, '\\') = 0, replace(hc_5, '"', ''), get_json_object(concat('{"s":', hc_5, '}'), '$.s')) ELSE hc_5 END AS hc_6
                          FROM (
                            SELECT *,
                              regexp_extract(hc_2, <pattern 3e987a59f673c07e>, 1) AS hc_3,
                              regexp_extract(hc_2, <pattern d2944940d6213743>, 1) AS hc_5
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
                  ) layer6 LATERAL VIEW explode(hc_10) hc_11_items AS hc_11
                  WHERE rand() >= 0
                ) s
                FULL OUTER JOIN (
                  SELECT hc_1,
                    hc_2,
                    true AS provable,
                    hc_5 AS matching,
                    row_number() OVER (PARTITION BY hc_5 ORDER BY hc_5) AS place
                  FROM (
                    SELECT *,
                      concat(if(hc_3 IS NULL, '-', concat(length(hc_3), ':', hc_3)), if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4))) AS hc_5
                    FROM (
                      SELECT *,
                        regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3,
                        regexp_replace(CAST(hc_2 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_4
                      FROM (
                        SELECT `id` AS hc_1,
                          `at` AS hc_2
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
  GROUP BY hc_untraceable, hc_18, hc_19, hc_20
  LIMIT 1002
) grouped;

-- The rows of source-columns-with-no-key:columns
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_json`,
  hc_2 AS `target_id`,
  hc_3 AS `target_at`
FROM (
  SELECT *,
    array(hc_17) AS hc_18
  FROM (
    SELECT *,
      hc_13 AND NOT hc_16 OR hc_14 AND NOT hc_16 AS hc_17
    FROM (
      SELECT *,
        hc_13 AND hc_14 AND hc_15 AND coalesce(hc_12, false) AS hc_16
      FROM (
        SELECT *,
          (coalesce(hc_9 RLIKE '\\A[n{]', true) AND coalesce(hc_5 <> '', true) AND (regexp_replace(hc_6, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_10) AND coalesce(hc_7 <> '', true) AND (if(hc_8 RLIKE '\\A(?!\\d{4}-)', '?', regexp_replace(hc_8, '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')) <=> hc_11)) AS hc_12
        FROM (
          SELECT *,
            CASE WHEN hc_5 = 'null' THEN NULL WHEN hc_5 LIKE '"%' THEN if(instr(hc_5, '\\') = 0, replace(hc_5, '"', ''), get_json_object(concat('{"s":', hc_5, '}'), '$.s')) ELSE hc_5 END AS hc_6,
            CASE WHEN hc_7 = 'null' THEN NULL WHEN hc_7 LIKE '"%' THEN if(instr(hc_7, '\\') = 0, replace(hc_7, '"', ''), get_json_object(concat('{"s":', hc_7, '}'), '$.s')) ELSE hc_7 END AS hc_8
          FROM (
            SELECT *,
              regexp_extract(hc_4, <pattern 3e987a59f673c07e>, 1) AS hc_5,
              regexp_extract(hc_4, <pattern d2944940d6213743>, 1) AS hc_7,
              regexp_extract(hc_4, <pattern d5d48a8e21815963>, 1) AS hc_9
            FROM (
              SELECT *,
                CASE WHEN hc_1 IS NULL THEN '' WHEN (octet_length(hc_1) <= 67108864 AND NOT hc_1 RLIKE '\\x{fffd}' AND hc_1 RLIKE <pattern 91e6400c714ef78b> AND hc_1 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_1 ELSE '"' END AS hc_4,
                regexp_replace(CAST(hc_2 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_10,
                regexp_replace(CAST(hc_3 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_11
              FROM (
                SELECT s.hc_1 AS hc_1,
                  t.hc_1 AS hc_2,
                  t.hc_2 AS hc_3,
                  s.place IS NOT NULL AS hc_13,
                  t.place IS NOT NULL AS hc_14,
                  t.provable AS hc_15
                FROM (
                  SELECT hc_1,
                    hc_11 AS matching,
                    row_number() OVER (PARTITION BY hc_11 ORDER BY hc_11) AS place
                  FROM (
                    SELECT *,
                      array(hc_9) AS hc_10
                    FROM (
                      SELECT *,
                        if(true, concat(if(hc_7 IS NULL, '-', concat(length(hc_7), ':', hc_7)), if(hc_8 IS NULL, '-', concat(length(hc_8), ':', hc_8))), NULL) AS hc_9
                      FROM (
                        SELECT *,
                          regexp_replace(hc_4, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_7,
                          if(hc_6 RLIKE '\\A(?!\\d{4}-)', '?', regexp_replace(hc_6, '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')) AS hc_8
                        FROM (
                          SELECT *,
                            CASE WHEN hc_3 = 'null' THEN NULL WHEN hc_3 LIKE '"%' THEN if(instr(hc_3, '\\') = 0, replace(hc_3, '"', ''), get_json_object(concat('{"s":', hc_3, '}'), '$.s')) ELSE hc_3 END AS hc_4,
                            CASE WHEN hc_5 = 'null' THEN NULL WHEN hc_5 LIKE '"%' THEN if(instr(hc_5, '\\') = 0, replace(hc_5, '"', ''), get_json_object(concat('{"s":', hc_5, '}'), '$.s')) ELSE hc_5 END AS hc_6
                          FROM (
                            SELECT *,
                              regexp_extract(hc_2, <pattern 3e987a59f673c07e>, 1) AS hc_3,
                              regexp_extract(hc_2, <pattern d2944940d6213743>, 1) AS hc_5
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
                  ) layer6 LATERAL VIEW explode(hc_10) hc_11_items AS hc_11
                  WHERE rand() >= 0
                ) s
                FULL OUTER JOIN (
                  SELECT hc_1,
                    hc_2,
                    true AS provable,
                    hc_5 AS matching,
                    row_number() OVER (PARTITION BY hc_5 ORDER BY hc_5) AS place
                  FROM (
                    SELECT *,
                      concat(if(hc_3 IS NULL, '-', concat(length(hc_3), ':', hc_3)), if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4))) AS hc_5
                    FROM (
                      SELECT *,
                        regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3,
                        regexp_replace(CAST(hc_2 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_4
                      FROM (
                        SELECT `id` AS hc_1,
                          `at` AS hc_2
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
) layer7 LATERAL VIEW explode(hc_18) hc_19_items AS hc_19
WHERE rand() >= 0 AND hc_19;
