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
    sum(if(hc_27, 1L, 0L)) AS entries_1,
    sum(if(hc_27, CAST(conv(substr(md5(concat(hc_28, concat(if(regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') IS NULL, '-', concat(length(regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')), ':', regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_27, CAST(length(substring_index(hc_11, '\003', -1)) AS BIGINT), 0L)) AS entries_3,
    sum(if(hc_27, CAST(conv(substr(md5(concat(hc_28, hc_10)), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_4,
    sum(if(hc_27, if(hc_7 IS NOT NULL, 1L, 0L), 0L)) AS found_5,
    sum(if(hc_27, 1L, 0L)) AS proved_6,
    sum(if(false, 1L, 0L)) AS left_out_7,
    hc_30 AS source_8,
    hc_32 AS target_9,
    hc_33 AS json_10
  FROM (
    SELECT *,
      if(hc_24 AND NOT hc_27, struct(0, hc_29, hc_2), NULL) AS hc_30,
      if(hc_25 AND NOT hc_27, struct(0, hc_31, hc_1, hc_4), NULL) AS hc_32,
      if(hc_24 AND NOT hc_27, CAST(hc_5 AS BINARY), NULL) AS hc_33
    FROM (
      SELECT *,
        hc_24 AND hc_25 AND hc_26 AND coalesce(hc_3, false) AND (coalesce(hc_16, false) OR coalesce(hc_23, false)) AS hc_27
      FROM (
        SELECT *,
          hc_22 = hc_10 AND (hc_21 LIKE '\001a%' AND NOT hc_22 LIKE '%\002%' AND true AND (length(substring_index(hc_18, '\003', -1)) = 0 OR hc_21 <> '\001a\001a')) AS hc_23
        FROM (
          SELECT *,
            hc_21 AS hc_22
          FROM (
            SELECT *,
              if(instr(hc_20, '\\') = 0, hc_20, get_json_object(concat('{"s":"', if(hc_20 LIKE '%"%', regexp_replace(hc_20, <pattern fa0ee57e7ed8e625>, '$1\\\\$2$3$3'), hc_20), '"}'), '$.s')) AS hc_21
            FROM (
              SELECT *,
                hc_19 AS hc_20
              FROM (
                SELECT *,
                  substring_index(hc_18, '\003', 1) AS hc_19
                FROM (
                  SELECT *,
                    regexp_replace(coalesce(hc_17, 'null'), <pattern 953fd127aef6b8d2>, '\001a$2$3\001a$5$6$7\003$1$4') AS hc_18
                  FROM (
                    SELECT *,
                      if(coalesce(hc_16, false), '', hc_7) AS hc_17
                    FROM (
                      SELECT *,
                        hc_15 = hc_10 AND (hc_14 LIKE '\001a%' AND NOT hc_15 LIKE '%\002%' AND NOT (hc_14 LIKE '%"%' AND hc_14 RLIKE <pattern f6a5479be8c5537a>) AND (length(substring_index(hc_11, '\003', -1)) = 0 OR hc_14 <> '\001a\001a')) AS hc_16
                      FROM (
                        SELECT *,
                          hc_14 AS hc_15
                        FROM (
                          SELECT *,
                            if(instr(hc_13, '\\') = 0, hc_13, get_json_object(concat('{"s":"', if(hc_13 LIKE '%"%', regexp_replace(hc_13, <pattern bb22c71093a543de>, '$1\\\\$2$3$3'), hc_13), '"}'), '$.s')) AS hc_14
                          FROM (
                            SELECT *,
                              hc_12 AS hc_13
                            FROM (
                              SELECT *,
                                substring_index(hc_11, '\003', 1) AS hc_12
                              FROM (
                                SELECT *,
                                  hc_9 AS hc_10,
                                  regexp_replace(coalesce(if(hc_7 LIKE '[%' OR hc_7 LIKE '%: %', regexp_replace(hc_7, '\\G((?:[^"\\s]++|"[^"\\\\]*+(?:\\\\.[^"\\\\]*+)*+")*+)\\s++', '$1'), hc_7), 'null'), <pattern 953fd127aef6b8d2>, '\001a$2$3\001a$5$6$7\003$1$4') AS hc_11
                                FROM (
                                  SELECT *,
                                    regexp_extract(hc_6, <pattern d5d48a8e21815963>, 1) AS hc_7,
                                    hc_8 AS hc_9
                                  FROM (
                                    SELECT *,
                                      ((regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2'))) AS hc_3,
                                      CASE WHEN hc_5 IS NULL THEN '' WHEN (octet_length(hc_5) <= 67108864 AND NOT hc_5 RLIKE '\\x{fffd}' AND hc_5 RLIKE <pattern 91e6400c714ef78b> AND hc_5 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_5 ELSE '"' END AS hc_6,
                                      concat_ws('', '\001a', CAST(hc_4.`a` AS STRING), '\001a', CASE WHEN hc_4.`b` LIKE '%\001%' THEN '\002' WHEN hc_4.`b` IS NOT NULL THEN ':' END, hc_4.`b`) AS hc_8
                                    FROM (
                                      SELECT t.hc_2 AS hc_1,
                                        s.hc_3 AS hc_2,
                                        t.hc_3 AS hc_4,
                                        s.hc_1 AS hc_5,
                                        s.place IS NOT NULL AS hc_24,
                                        t.place IS NOT NULL AS hc_25,
                                        t.provable AS hc_26,
                                        t.matching AS hc_28,
                                        s.hc_2 AS hc_29,
                                        t.hc_1 AS hc_31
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
      ) layer15
      WHERE rand() >= 0
    ) layer16
    WHERE rand() >= 0
  ) layer17 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_30, hc_32, hc_33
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
    array(hc_28) AS hc_29
  FROM (
    SELECT *,
      hc_23 AND NOT hc_26 OR hc_24 AND NOT hc_26 AS hc_28
    FROM (
      SELECT *,
        hc_23 AND hc_24 AND hc_25 AND (coalesce(hc_15, false) OR coalesce(hc_22, false)) AS hc_26
      FROM (
        SELECT *,
          hc_21 = hc_9 AND (hc_20 LIKE '\001a%' AND NOT hc_21 LIKE '%\002%' AND true AND (length(substring_index(hc_17, '\003', -1)) = 0 OR hc_20 <> '\001a\001a')) AS hc_22
        FROM (
          SELECT *,
            hc_20 AS hc_21
          FROM (
            SELECT *,
              if(instr(hc_19, '\\') = 0, hc_19, get_json_object(concat('{"s":"', if(hc_19 LIKE '%"%', regexp_replace(hc_19, <pattern fa0ee57e7ed8e625>, '$1\\\\$2$3$3'), hc_19), '"}'), '$.s')) AS hc_20
            FROM (
              SELECT *,
                hc_18 AS hc_19
              FROM (
                SELECT *,
                  substring_index(hc_17, '\003', 1) AS hc_18
                FROM (
                  SELECT *,
                    regexp_replace(coalesce(hc_16, 'null'), <pattern 953fd127aef6b8d2>, '\001a$2$3\001a$5$6$7\003$1$4') AS hc_17
                  FROM (
                    SELECT *,
                      if(coalesce(hc_15, false), '', hc_6) AS hc_16
                    FROM (
                      SELECT *,
                        hc_14 = hc_9 AND (hc_13 LIKE '\001a%' AND NOT hc_14 LIKE '%\002%' AND NOT (hc_13 LIKE '%"%' AND hc_13 RLIKE <pattern f6a5479be8c5537a>) AND (length(substring_index(hc_10, '\003', -1)) = 0 OR hc_13 <> '\001a\001a')) AS hc_15
                      FROM (
                        SELECT *,
                          hc_13 AS hc_14
                        FROM (
                          SELECT *,
                            if(instr(hc_12, '\\') = 0, hc_12, get_json_object(concat('{"s":"', if(hc_12 LIKE '%"%', regexp_replace(hc_12, <pattern bb22c71093a543de>, '$1\\\\$2$3$3'), hc_12), '"}'), '$.s')) AS hc_13
                          FROM (
                            SELECT *,
                              hc_11 AS hc_12
                            FROM (
                              SELECT *,
                                substring_index(hc_10, '\003', 1) AS hc_11
                              FROM (
                                SELECT *,
                                  hc_8 AS hc_9,
                                  regexp_replace(coalesce(if(hc_6 LIKE '[%' OR hc_6 LIKE '%: %', regexp_replace(hc_6, '\\G((?:[^"\\s]++|"[^"\\\\]*+(?:\\\\.[^"\\\\]*+)*+")*+)\\s++', '$1'), hc_6), 'null'), <pattern 953fd127aef6b8d2>, '\001a$2$3\001a$5$6$7\003$1$4') AS hc_10
                                FROM (
                                  SELECT *,
                                    regexp_extract(hc_5, <pattern d5d48a8e21815963>, 1) AS hc_6,
                                    hc_7 AS hc_8
                                  FROM (
                                    SELECT *,
                                      CASE WHEN hc_2 IS NULL THEN '' WHEN (octet_length(hc_2) <= 67108864 AND NOT hc_2 RLIKE '\\x{fffd}' AND hc_2 RLIKE <pattern 91e6400c714ef78b> AND hc_2 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_2 ELSE '"' END AS hc_5,
                                      concat_ws('', '\001a', CAST(hc_4.`a` AS STRING), '\001a', CASE WHEN hc_4.`b` LIKE '%\001%' THEN '\002' WHEN hc_4.`b` IS NOT NULL THEN ':' END, hc_4.`b`) AS hc_7
                                    FROM (
                                      SELECT s.hc_2 AS hc_1,
                                        s.hc_1 AS hc_2,
                                        t.hc_1 AS hc_3,
                                        t.hc_2 AS hc_4,
                                        s.place IS NOT NULL AS hc_23,
                                        t.place IS NOT NULL AS hc_24,
                                        t.provable AS hc_25,
                                        t.place IS NULL AS hc_27,
                                        array(rand()) AS hc_31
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
                                    ) layer0 LATERAL VIEW explode(hc_31) hc_32_items AS hc_32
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
      ) layer15
      WHERE rand() >= 0
    ) layer16
    WHERE rand() >= 0
  ) layer17
  WHERE rand() >= 0
) layer18 LATERAL VIEW explode(hc_29) hc_30_items AS hc_30
WHERE rand() >= 0 AND hc_30
AND (hc_27 OR concat_ws(',', CAST(hc_3 AS STRING)) IN ('7'));

-- The rows of distinct-source-and-many-checks:positive
SELECT *
FROM (
  SELECT *, if((price > 0), false, true) AS is_broken
  FROM `dw`.`events`
  WHERE `dt` = 'a'
) checked
WHERE is_broken;
