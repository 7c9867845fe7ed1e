SELECT count(*) AS rows_0,
  sum(hc_1) AS partition_rows_1,
  sum(hc_2) AS partition_rows_2
FROM (
  SELECT if(partition0 = 1, 1L, 0L) AS hc_1,
    if(partition1 = 1, 1L, 0L) AS hc_2
  FROM (
    SELECT hc_1 AS distinct0,
      hc_2 AS distinct1,
      hc_3 AS distinct2,
      max(hc_4) AS partition0,
      max(hc_5) AS partition1
    FROM (
      SELECT `id` AS hc_1,
        `j` AS hc_2,
        `price` AS hc_3,
        if(`dt` = 'a', 1, 0) AS hc_4,
        if(`dt` = 'b', 1, 0) AS hc_5
      FROM `ods`.`log`
      WHERE `dt` IN ('a', 'b')
    ) layer0
    WHERE rand() >= 0
    GROUP BY hc_1, hc_2, hc_3
  ) distinct_rows
) layer0
WHERE rand() >= 0;

SELECT count(*) AS rows_0,
  sum(hc_1) AS broken_1,
  min(if(hc_1 > 0, hc_2, NULL)) AS min_2,
  max(if(hc_1 > 0, hc_2, NULL)) AS max_3
FROM (
  SELECT if((price > 0), 0L, 1L) AS hc_1,
    concat(coalesce(hex(CAST(`id` AS STRING)), 'N'), ',') AS hc_2
  FROM `dw`.`events`
  WHERE `dt` = 'a'
) layer0
WHERE rand() >= 0;

SELECT rows_0, entries_1, checksum_2, entries_3, checksum_4, found_5, proved_6, left_out_7, source_8, target_9, json_10, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(hc_18, 1L, 0L)) AS entries_1,
    sum(if(hc_18, CAST(conv(substr(md5(concat(hc_19, concat(if(regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') IS NULL, '-', concat(length(regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')), ':', regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_18, (0L + if(hc_8 IS NULL, 0L, 1L) + if(hc_11 IS NULL, 0L, 1L)), 0L)) AS entries_3,
    sum(if(hc_18, CAST(conv(substr(md5(concat(hc_19, concat(if(hc_9 IS NULL, '-', concat(length(hc_9), ':', hc_9)), if(hc_12 IS NULL, '-', concat(length(hc_12), ':', hc_12))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_4,
    sum(if(hc_18, if(hc_7 IS NOT NULL, 1L, 0L), 0L)) AS found_5,
    sum(if(hc_18, 1L, 0L)) AS proved_6,
    sum(if(false, 1L, 0L)) AS left_out_7,
    hc_21 AS source_8,
    hc_23 AS target_9,
    hc_24 AS json_10
  FROM (
    SELECT *,
      if(hc_15 AND NOT hc_18, struct(0, hc_20, hc_2), NULL) AS hc_21,
      if(hc_16 AND NOT hc_18, struct(0, hc_22, hc_1, hc_4), NULL) AS hc_23,
      if(hc_15 AND NOT hc_18, CAST(hc_5 AS BINARY), NULL) AS hc_24
    FROM (
      SELECT *,
        hc_15 AND hc_16 AND hc_17 AND coalesce(hc_3, false) AND coalesce(hc_14, false) AS hc_18
      FROM (
        SELECT *,
          (coalesce(hc_8 <> '', true) AND (regexp_replace(hc_10, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_9) AND coalesce(hc_11 <> '', true) AND (hex(hc_13) <=> hc_12) AND coalesce(NOT hc_7 LIKE '[%' AND hc_7 RLIKE <pattern 9bc7b8499d3d3c14>, true) AND ((0L + if(hc_8 IS NULL, 0L, 1L) + if(hc_11 IS NULL, 0L, 1L)) = 0 OR hc_9 IS NOT NULL OR hc_12 IS NOT NULL)) AS hc_14
        FROM (
          SELECT *,
            CASE WHEN hc_8 = 'null' THEN NULL WHEN hc_8 LIKE '"%' THEN if(instr(hc_8, '\\') = 0, replace(hc_8, '"', ''), get_json_object(concat('{"s":', hc_8, '}'), '$.s')) ELSE hc_8 END AS hc_10,
            CASE WHEN hc_11 = 'null' THEN NULL WHEN hc_11 LIKE '"%' THEN if(instr(hc_11, '\\') = 0, replace(hc_11, '"', ''), get_json_object(concat('{"s":', hc_11, '}'), '$.s')) ELSE hc_11 END AS hc_13
          FROM (
            SELECT *,
              regexp_extract(hc_7, <pattern 12dd1be39f0b4d12>, 1) AS hc_8,
              regexp_extract(hc_7, <pattern ba559b864e46eff2>, 1) AS hc_11
            FROM (
              SELECT *,
                regexp_extract(hc_6, <pattern d5d48a8e21815963>, 1) AS hc_7
              FROM (
                SELECT *,
                  ((regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2'))) AS hc_3,
                  CASE WHEN hc_5 IS NULL THEN '' WHEN (octet_length(hc_5) <= 67108864 AND NOT hc_5 RLIKE '\\x{fffd}' AND hc_5 RLIKE <pattern 91e6400c714ef78b> AND hc_5 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_5 ELSE '"' END AS hc_6,
                  regexp_replace(CAST(hc_4.`a` AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_9,
                  hex(hc_4.`b`) AS hc_12
                FROM (
                  SELECT t.hc_2 AS hc_1,
                    s.hc_3 AS hc_2,
                    t.hc_3 AS hc_4,
                    s.hc_1 AS hc_5,
                    s.place IS NOT NULL AS hc_15,
                    t.place IS NOT NULL AS hc_16,
                    t.provable AS hc_17,
                    t.matching AS hc_19,
                    s.hc_2 AS hc_20,
                    t.hc_1 AS hc_22
                  FROM (
                    SELECT hc_2,
                      hc_3,
                      hc_1,
                      hc_8 AS matching,
                      row_number() OVER (PARTITION BY hc_8 ORDER BY hc_8) AS place
                    FROM (
                      SELECT *,
                        array(hc_6) AS hc_7
                      FROM (
                        SELECT *,
                          if(true, concat(if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4)), if(hc_5 IS NULL, '-', concat(length(hc_5), ':', hc_5))), NULL) AS hc_6
                        FROM (
                          SELECT *,
                            regexp_replace(CAST(hc_2 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_4,
                            regexp_replace(CAST(CAST(hc_3 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_5
                          FROM (
                            SELECT CAST(distinct1 AS STRING) AS hc_1,
                              distinct0 AS hc_2,
                              distinct2 AS hc_3
                            FROM (
                              SELECT hc_1 AS distinct0,
                                hc_2 AS distinct1,
                                hc_3 AS distinct2,
                                max(hc_4) AS partition0,
                                max(hc_5) AS partition1
                              FROM (
                                SELECT `id` AS hc_1,
                                  `j` AS hc_2,
                                  `price` AS hc_3,
                                  if(`dt` = 'a', 1, 0) AS hc_4,
                                  if(`dt` = 'b', 1, 0) AS hc_5
                                FROM `ods`.`log`
                                WHERE `dt` IN ('a', 'b')
                              ) layer0
                              WHERE rand() >= 0
                              GROUP BY hc_1, hc_2, hc_3
                            ) distinct_rows
                          ) layer0
                          WHERE rand() >= 0
                        ) layer1
                        WHERE rand() >= 0
                      ) layer2
                      WHERE rand() >= 0
                    ) layer3 LATERAL VIEW explode(hc_7) hc_8_items AS hc_8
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
                          regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_5
                        FROM (
                          SELECT `id` AS hc_1,
                            `price` AS hc_2,
                            `s` AS hc_3
                          FROM `dw`.`events`
                          WHERE `dt` = 'a'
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
  ) layer7 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_21, hc_23, hc_24
  LIMIT 1002
) grouped;

-- The rows of distinct-source-and-many-checks:same
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_id`,
  hc_2 AS `source_price`,
  hc_3 AS `target_id`,
  hc_4 AS `target_price`
FROM (
  SELECT *,
    array(hc_11) AS hc_12
  FROM (
    SELECT *,
      hc_6 AND NOT hc_9 OR hc_7 AND NOT hc_9 AS hc_11
    FROM (
      SELECT *,
        hc_6 AND hc_7 AND hc_8 AND coalesce(hc_5, false) AS hc_9
      FROM (
        SELECT *,
          ((regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> regexp_replace(CAST(CAST(hc_4 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2'))) AS hc_5
        FROM (
          SELECT s.hc_1 AS hc_1,
            s.hc_2 AS hc_2,
            t.hc_1 AS hc_3,
            t.hc_2 AS hc_4,
            s.place IS NOT NULL AS hc_6,
            t.place IS NOT NULL AS hc_7,
            t.provable AS hc_8,
            t.place IS NULL AS hc_10
          FROM (
            SELECT hc_1,
              hc_2,
              hc_5 AS matching,
              row_number() OVER (PARTITION BY hc_5 ORDER BY hc_5) AS place
            FROM (
              SELECT *,
                if(true, concat(if(hc_3 IS NULL, '-', concat(length(hc_3), ':', hc_3)), if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4))), NULL) AS hc_5
              FROM (
                SELECT *,
                  regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3,
                  regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_4
                FROM (
                  SELECT distinct0 AS hc_1,
                    distinct2 AS hc_2
                  FROM (
                    SELECT hc_1 AS distinct0,
                      hc_2 AS distinct1,
                      hc_3 AS distinct2,
                      max(hc_4) AS partition0,
                      max(hc_5) AS partition1
                    FROM (
                      SELECT `id` AS hc_1,
                        `j` AS hc_2,
                        `price` AS hc_3,
                        if(`dt` = 'a', 1, 0) AS hc_4,
                        if(`dt` = 'b', 1, 0) AS hc_5
                      FROM `ods`.`log`
                      WHERE `dt` IN ('a', 'b')
                    ) layer0
                    WHERE rand() >= 0
                    GROUP BY hc_1, hc_2, hc_3
                  ) distinct_rows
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
              hc_5 AS matching,
              row_number() OVER (PARTITION BY hc_5 ORDER BY hc_5) AS place
            FROM (
              SELECT *,
                concat(if(hc_3 IS NULL, '-', concat(length(hc_3), ':', hc_3)), if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4))) AS hc_5
              FROM (
                SELECT *,
                  regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3,
                  regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_4
                FROM (
                  SELECT `id` AS hc_1,
                    `price` AS hc_2
                  FROM `dw`.`events`
                  WHERE `dt` = 'a'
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
) layer4 LATERAL VIEW explode(hc_12) hc_13_items AS hc_13
WHERE rand() >= 0 AND hc_13
AND (hc_10 OR concat_ws(',', CAST(hc_3 AS STRING)) IN ('7'));

-- The rows of distinct-source-and-many-checks:s
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_id`,
  hc_2 AS `source_json`,
  hc_3 AS `target_id`,
  hc_4 AS `target_s`
FROM (
  SELECT *,
    array(hc_19) AS hc_20
  FROM (
    SELECT *,
      hc_14 AND NOT hc_17 OR hc_15 AND NOT hc_17 AS hc_19
    FROM (
      SELECT *,
        hc_14 AND hc_15 AND hc_16 AND coalesce(hc_13, false) AS hc_17
      FROM (
        SELECT *,
          (coalesce(hc_7 <> '', true) AND (regexp_replace(hc_9, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_8) AND coalesce(hc_10 <> '', true) AND (hex(hc_12) <=> hc_11) AND coalesce(NOT hc_6 LIKE '[%' AND hc_6 RLIKE <pattern 9bc7b8499d3d3c14>, true) AND ((0L + if(hc_7 IS NULL, 0L, 1L) + if(hc_10 IS NULL, 0L, 1L)) = 0 OR hc_8 IS NOT NULL OR hc_11 IS NOT NULL)) AS hc_13
        FROM (
          SELECT *,
            CASE WHEN hc_7 = 'null' THEN NULL WHEN hc_7 LIKE '"%' THEN if(instr(hc_7, '\\') = 0, replace(hc_7, '"', ''), get_json_object(concat('{"s":', hc_7, '}'), '$.s')) ELSE hc_7 END AS hc_9,
            CASE WHEN hc_10 = 'null' THEN NULL WHEN hc_10 LIKE '"%' THEN if(instr(hc_10, '\\') = 0, replace(hc_10, '"', ''), get_json_object(concat('{"s":', hc_10, '}'), '$.s')) ELSE hc_10 END AS hc_12
          FROM (
            SELECT *,
              regexp_extract(hc_6, <pattern 12dd1be39f0b4d12>, 1) AS hc_7,
              regexp_extract(hc_6, <pattern ba559b864e46eff2>, 1) AS hc_10
            FROM (
              SELECT *,
                regexp_extract(hc_5, <pattern d5d48a8e21815963>, 1) AS hc_6
              FROM (
                SELECT *,
                  CASE WHEN hc_2 IS NULL THEN '' WHEN (octet_length(hc_2) <= 67108864 AND NOT hc_2 RLIKE '\\x{fffd}' AND hc_2 RLIKE <pattern 91e6400c714ef78b> AND hc_2 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_2 ELSE '"' END AS hc_5,
                  regexp_replace(CAST(hc_4.`a` AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_8,
                  hex(hc_4.`b`) AS hc_11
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
                      hc_6 AS matching,
                      row_number() OVER (PARTITION BY hc_6 ORDER BY hc_6) AS place
                    FROM (
                      SELECT *,
                        array(hc_4) AS hc_5
                      FROM (
                        SELECT *,
                          if(true, concat(if(hc_3 IS NULL, '-', concat(length(hc_3), ':', hc_3))), NULL) AS hc_4
                        FROM (
                          SELECT *,
                            regexp_replace(CAST(hc_2 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3
                          FROM (
                            SELECT CAST(distinct1 AS STRING) AS hc_1,
                              distinct0 AS hc_2
                            FROM (
                              SELECT hc_1 AS distinct0,
                                hc_2 AS distinct1,
                                hc_3 AS distinct2,
                                max(hc_4) AS partition0,
                                max(hc_5) AS partition1
                              FROM (
                                SELECT `id` AS hc_1,
                                  `j` AS hc_2,
                                  `price` AS hc_3,
                                  if(`dt` = 'a', 1, 0) AS hc_4,
                                  if(`dt` = 'b', 1, 0) AS hc_5
                                FROM `ods`.`log`
                                WHERE `dt` IN ('a', 'b')
                              ) layer0
                              WHERE rand() >= 0
                              GROUP BY hc_1, hc_2, hc_3
                            ) distinct_rows
                          ) layer0
                          WHERE rand() >= 0
                        ) layer1
                        WHERE rand() >= 0
                      ) layer2
                      WHERE rand() >= 0
                    ) layer3 LATERAL VIEW explode(hc_5) hc_6_items AS hc_6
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
                            `s` AS hc_2
                          FROM `dw`.`events`
                          WHERE `dt` = 'a'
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
) layer8 LATERAL VIEW explode(hc_20) hc_21_items AS hc_21
WHERE rand() >= 0 AND hc_21
AND (hc_18 OR concat_ws(',', CAST(hc_3 AS STRING)) IN ('7'));

-- The rows of distinct-source-and-many-checks:positive
SELECT *
FROM (
  SELECT *, if((price > 0), false, true) AS is_broken
  FROM `dw`.`events`
  WHERE `dt` = 'a'
) checked
WHERE is_broken;
