SELECT sum(rows_0),
  sum(partition_rows_1),
  sum(partition_rows_2),
  sum(found_3),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_4, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(coalesce(sum_5, 0L) AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_6, 0L) AS STRING), CAST(coalesce(sum_7, 0L) AS STRING), CAST(coalesce(sum_8, 0L) AS STRING), CAST(coalesce(sum_9, 0L) AS STRING), CAST(coalesce(sum_10, 0L) AS STRING), CAST(coalesce(sum_11, 0L) AS STRING))))
FROM (
  SELECT count(*) AS rows_0,
    sum(hc_1) AS partition_rows_1,
    sum(hc_2) AS partition_rows_2,
    sum(if(coalesce(hc_17, false) AND hc_8[1] <> '', 1L, 0L)) AS found_3,
    hc_22 AS bucket_4,
    sum(if(coalesce(hc_17, false), 1L, 0L)) AS sum_5,
    sum(if(true AND NOT coalesce(hc_17, false), 1L, 0L)) AS sum_6,
    sum(hc_23) AS sum_7,
    sum(hc_18) AS sum_8,
    sum(if(coalesce(hc_17, false), 1L, 0L)) AS sum_9,
    sum(hc_19) AS sum_10,
    sum(if(coalesce(hc_17, false), CAST(length(substring_index(hc_12, '\003', -1)) AS BIGINT), 0L)) AS sum_11
  FROM (
    SELECT *,
      CAST(conv(substr(md5(concat(hc_18, ',', hc_19)), 1, 15), 16, 10) AS BIGINT) AS hc_23
    FROM (
      SELECT *,
        CAST(conv(substr(md5(CASE WHEN coalesce(hc_17, false) THEN concat(concat(if(hc_5 IS NULL, '-', concat(length(hc_5), ':', hc_5))), concat(if(hc_7 IS NULL, '-', concat(length(hc_7), ':', hc_7)))) WHEN true THEN '' END), 1, 15), 16, 10) AS BIGINT) AS hc_18,
        CAST(conv(substr(md5(CASE WHEN coalesce(hc_17, false) THEN concat(concat(if(hc_5 IS NULL, '-', concat(length(hc_5), ':', hc_5))), hc_16) WHEN true THEN hc_3 END), 1, 15), 16, 10) AS BIGINT) AS hc_19
      FROM (
        SELECT *,
          true AND (true) AND (hc_15 LIKE '\001a%' AND NOT hc_16 LIKE '%\002%' AND NOT (hc_15 LIKE '%"%' AND hc_15 RLIKE <pattern f6a5479be8c5537a>) AND (length(substring_index(hc_12, '\003', -1)) = 0 OR hc_15 <> '\001a\001a')) AS hc_17
        FROM (
          SELECT *,
            hc_15 AS hc_16
          FROM (
            SELECT *,
              if(instr(hc_14, '\\') = 0, hc_14, get_json_object(concat('{"s":"', if(hc_14 LIKE '%"%', regexp_replace(hc_14, <pattern bb22c71093a543de>, '$1\\\\$2$3$3'), hc_14), '"}'), '$.s')) AS hc_15
            FROM (
              SELECT *,
                hc_13 AS hc_14
              FROM (
                SELECT *,
                  substring_index(hc_12, '\003', 1) AS hc_13
                FROM (
                  SELECT *,
                    regexp_replace(coalesce(if(hc_11 LIKE '[%' OR hc_11 LIKE '%: %', regexp_replace(hc_11, '\\G((?:[^"\\s]++|"[^"\\\\]*+(?:\\\\.[^"\\\\]*+)*+")*+)\\s++', '$1'), hc_11), 'null'), <pattern 953fd127aef6b8d2>, '\001a$2$3\001a$5$6$7\003$1$4') AS hc_12
                  FROM (
                    SELECT *,
                      if(hc_9 IS NOT NULL AND (hc_8[0] = '<>'), CASE WHEN NOT (hc_10[0] = '<>') THEN '' WHEN hc_10[1] = '"' THEN concat('"', hc_10[2], '"') WHEN hc_10[1] <> '' THEN hc_10[1] END, CASE WHEN NOT (hc_8[0] = '<>') THEN '' WHEN hc_8[1] = '"' THEN concat('"', hc_8[2], '"') WHEN hc_8[1] <> '' THEN hc_8[1] END) AS hc_11
                    FROM (
                      SELECT *,
                        split(regexp_replace(CASE WHEN hc_9 IS NULL THEN '' WHEN length(CAST(hc_9 AS BINARY)) <= 67108864 THEN hc_9 ELSE '?' END, <pattern fcfffe6d24de6bb3>, '<$14>\003$1$3$4$5\003$2'), '\003') AS hc_10,
                        hc_20 AS hc_21
                      FROM (
                        SELECT *,
                          if(hc_8[1] = '"' AND hc_8[2] RLIKE '\\A *+\\{', if(instr(hc_8[2], '\\') = 0, hc_8[2], get_json_object(concat('{"s":"', hc_8[2], '"}'), '$.s')), NULL) AS hc_9,
                          if(true OR NOT true, abs(CAST(hash(hc_5) AS BIGINT) % 8192), NULL) AS hc_20
                        FROM (
                          SELECT *,
                            regexp_replace(CAST(hc_4 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_5,
                            regexp_replace(CAST(CAST(hc_6 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_7,
                            split(regexp_replace(CASE WHEN hc_3 IS NULL THEN '' WHEN length(CAST(hc_3 AS BINARY)) <= 67108864 THEN hc_3 ELSE '?' END, <pattern fcfffe6d24de6bb3>, '<$14>\003$1$3$4$5\003$2'), '\003') AS hc_8
                          FROM (
                            SELECT if(partition0 = 1, 1L, 0L) AS hc_1,
                              if(partition1 = 1, 1L, 0L) AS hc_2,
                              CAST(distinct1 AS STRING) AS hc_3,
                              distinct0 AS hc_4,
                              distinct2 AS hc_6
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
                    ) layer3 LATERAL VIEW explode(array(hc_21)) hc_22_items AS hc_22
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
  GROUP BY hc_22
) grouped;

SELECT sum(rows_0),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_1, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(rows_0 AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_2, 0L) AS STRING), CAST(coalesce(sum_3, 0L) AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_4, 0L) AS STRING), CAST(0L AS STRING)))),
  sum(broken_5),
  min(min_6),
  max(max_7)
FROM (
  SELECT count(*) AS rows_0,
    hc_13 AS bucket_1,
    sum(hc_14) AS sum_2,
    sum(hc_11) AS sum_3,
    sum(hc_12) AS sum_4,
    sum(hc_15) AS broken_5,
    min(if(hc_15 > 0, hc_16, NULL)) AS min_6,
    max(if(hc_15 > 0, hc_16, NULL)) AS max_7
  FROM (
    SELECT *,
      CAST(conv(substr(md5(concat(hc_11, ',', hc_12)), 1, 15), 16, 10) AS BIGINT) AS hc_14
    FROM (
      SELECT *,
        CAST(conv(substr(md5(concat(concat(if(hc_2 IS NULL, '-', concat(length(hc_2), ':', hc_2))), hc_10)), 1, 15), 16, 10) AS BIGINT) AS hc_12
      FROM (
        SELECT *,
          hc_9 AS hc_10
        FROM (
          SELECT *,
            hc_8 AS hc_9,
            CAST(conv(substr(md5(concat(concat(if(hc_2 IS NULL, '-', concat(length(hc_2), ':', hc_2))), hc_5)), 1, 15), 16, 10) AS BIGINT) AS hc_11
          FROM (
            SELECT *,
              concat(if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4))) AS hc_5,
              hc_7 AS hc_8,
              abs(CAST(hash(hc_2) AS BIGINT) % 8192) AS hc_13
            FROM (
              SELECT *,
                regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2,
                regexp_replace(CAST(CAST(hc_3 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_4,
                concat_ws('', '\001a', CAST(hc_6.`a` AS STRING), '\001a', CASE WHEN hc_6.`b` LIKE '%\001%' THEN '\002' WHEN hc_6.`b` IS NOT NULL THEN ':' END, hc_6.`b`) AS hc_7
              FROM (
                SELECT `id` AS hc_1,
                  `price` AS hc_3,
                  `s` AS hc_6,
                  if((price > 0), 0L, 1L) AS hc_15,
                  concat(coalesce(hex(CAST(`id` AS STRING)), 'N'), ',') AS hc_16,
                  array(rand()) AS hc_17
                FROM `dw`.`events`
                WHERE `dt` = 'a'
              ) layer0 LATERAL VIEW explode(hc_17) hc_18_items AS hc_18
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
  GROUP BY hc_13
) grouped;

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
                                    CASE WHEN NOT (hc_6[0] = '<>') THEN '' WHEN hc_6[1] = '"' THEN concat('"', hc_6[2], '"') WHEN hc_6[1] <> '' THEN hc_6[1] END AS hc_7,
                                    hc_8 AS hc_9
                                  FROM (
                                    SELECT *,
                                      ((regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> regexp_replace(CAST(CAST(hc_1 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2'))) AS hc_3,
                                      split(regexp_replace(CASE WHEN hc_5 IS NULL THEN '' WHEN length(CAST(hc_5 AS BINARY)) <= 67108864 THEN hc_5 ELSE '?' END, <pattern fcfffe6d24de6bb3>, '<$14>\003$1$3$4$5\003$2'), '\003') AS hc_6,
                                      concat_ws('', '\001a', CAST(hc_4.`a` AS STRING), '\001a', CASE WHEN hc_4.`b` LIKE '%\001%' THEN '\002' WHEN hc_4.`b` IS NOT NULL THEN ':' END, hc_4.`b`) AS hc_8
                                    FROM (
                                      SELECT t.hc_6 AS hc_1,
                                        s.hc_5 AS hc_2,
                                        t.hc_7 AS hc_4,
                                        s.hc_1 AS hc_5,
                                        s.place IS NOT NULL AS hc_24,
                                        t.place IS NOT NULL AS hc_25,
                                        t.provable AS hc_26,
                                        t.matching AS hc_28,
                                        s.hc_2 AS hc_29,
                                        t.hc_1 AS hc_31
                                      FROM (
                                        SELECT hc_2,
                                          hc_5,
                                          hc_1,
                                          hc_9 AS matching,
                                          row_number() OVER (PARTITION BY hc_9 ORDER BY hc_9) AS place
                                        FROM (
                                          SELECT *,
                                            if(true, concat(if(hc_6 IS NULL, '-', concat(length(hc_6), ':', hc_6)), if(hc_7 IS NULL, '-', concat(length(hc_7), ':', hc_7))), NULL) AS hc_8,
                                            (hc_4 IS NULL OR hc_4 IN (7L, 1000L)) AS hc_10
                                          FROM (
                                            SELECT *,
                                              if(true OR NOT true, abs(CAST(hash(hc_3) AS BIGINT) % 8192), NULL) AS hc_4,
                                              hc_3 AS hc_6
                                            FROM (
                                              SELECT *,
                                                regexp_replace(CAST(hc_2 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3,
                                                regexp_replace(CAST(CAST(hc_5 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_7
                                              FROM (
                                                SELECT CAST(distinct1 AS STRING) AS hc_1,
                                                  distinct0 AS hc_2,
                                                  distinct2 AS hc_5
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
                                        ) layer3 LATERAL VIEW explode(array(hc_8)) hc_9_items AS hc_9 LATERAL VIEW explode(array(hc_10)) hc_11_items AS hc_11
                                        WHERE rand() >= 0 AND hc_11
                                      ) s
                                      FULL OUTER JOIN (
                                        SELECT hc_6,
                                          hc_1,
                                          hc_7,
                                          true AS provable,
                                          hc_10 AS matching,
                                          row_number() OVER (PARTITION BY hc_10 ORDER BY hc_10) AS place
                                        FROM (
                                          SELECT *,
                                            (hc_3 IS NULL OR hc_3 IN (7L, 1000L)) AS hc_4,
                                            concat(if(hc_8 IS NULL, '-', concat(length(hc_8), ':', hc_8)), if(hc_9 IS NULL, '-', concat(length(hc_9), ':', hc_9))) AS hc_10
                                          FROM (
                                            SELECT *,
                                              abs(CAST(hash(hc_2) AS BIGINT) % 8192) AS hc_3,
                                              hc_2 AS hc_8
                                            FROM (
                                              SELECT *,
                                                regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2,
                                                regexp_replace(CAST(CAST(hc_6 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_9
                                              FROM (
                                                SELECT `id` AS hc_1,
                                                  `price` AS hc_6,
                                                  `s` AS hc_7
                                                FROM `dw`.`events`
                                                WHERE `dt` = 'a'
                                              ) layer0
                                              WHERE rand() >= 0
                                            ) layer1
                                            WHERE rand() >= 0
                                          ) layer2
                                          WHERE rand() >= 0
                                        ) layer3 LATERAL VIEW explode(array(hc_4)) hc_5_items AS hc_5
                                        WHERE rand() >= 0 AND hc_5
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
    hc_6 AND NOT hc_9 OR hc_7 AND NOT hc_9 AS hc_11
  FROM (
    SELECT *,
      hc_6 AND hc_7 AND hc_8 AND coalesce(hc_5, false) AS hc_9
    FROM (
      SELECT *,
        ((regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> regexp_replace(CAST(CAST(hc_4 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2'))) AS hc_5
      FROM (
        SELECT s.hc_1 AS hc_1,
          s.hc_3 AS hc_2,
          t.hc_1 AS hc_3,
          t.hc_3 AS hc_4,
          s.place IS NOT NULL AS hc_6,
          t.place IS NOT NULL AS hc_7,
          t.provable AS hc_8,
          t.place IS NULL AS hc_10
        FROM (
          SELECT hc_1,
            hc_3,
            hc_6 AS matching,
            row_number() OVER (PARTITION BY hc_6 ORDER BY hc_6) AS place
          FROM (
            SELECT *,
              if(true, concat(if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4)), if(hc_5 IS NULL, '-', concat(length(hc_5), ':', hc_5))), NULL) AS hc_6
            FROM (
              SELECT *,
                hc_2 AS hc_4
              FROM (
                SELECT *,
                  regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2,
                  regexp_replace(CAST(CAST(hc_3 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_5
                FROM (
                  SELECT distinct0 AS hc_1,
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
          ) layer3
          WHERE rand() >= 0
        ) s
        FULL OUTER JOIN (
          SELECT hc_3,
            hc_1,
            true AS provable,
            hc_6 AS matching,
            row_number() OVER (PARTITION BY hc_6 ORDER BY hc_6) AS place
          FROM (
            SELECT *,
              concat(if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4)), if(hc_5 IS NULL, '-', concat(length(hc_5), ':', hc_5))) AS hc_6
            FROM (
              SELECT *,
                hc_2 AS hc_4
              FROM (
                SELECT *,
                  regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2,
                  regexp_replace(CAST(CAST(hc_3 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_5
                FROM (
                  SELECT `id` AS hc_1,
                    `price` AS hc_3
                  FROM `dw`.`events`
                  WHERE `dt` = 'a'
                ) layer0
                WHERE rand() >= 0
              ) layer1
              WHERE rand() >= 0
            ) layer2
            WHERE rand() >= 0
          ) layer3
          WHERE rand() >= 0
        ) t
        ON s.matching = t.matching AND s.place = t.place
      ) layer0
      WHERE rand() >= 0
    ) layer1
    WHERE rand() >= 0
  ) layer2
  WHERE rand() >= 0
) layer3 LATERAL VIEW explode(array(hc_11)) hc_12_items AS hc_12
WHERE rand() >= 0 AND hc_12
AND (hc_10 OR concat_ws(',', CAST(hc_3 AS STRING)) IN ('7'));

-- The rows of distinct-source-and-many-checks:s
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_id`,
  hc_2 AS `source_json`,
  hc_3 AS `target_id`,
  hc_4 AS `target_s`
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
                                  CASE WHEN NOT (hc_5[0] = '<>') THEN '' WHEN hc_5[1] = '"' THEN concat('"', hc_5[2], '"') WHEN hc_5[1] <> '' THEN hc_5[1] END AS hc_6,
                                  hc_7 AS hc_8
                                FROM (
                                  SELECT *,
                                    split(regexp_replace(CASE WHEN hc_2 IS NULL THEN '' WHEN length(CAST(hc_2 AS BINARY)) <= 67108864 THEN hc_2 ELSE '?' END, <pattern fcfffe6d24de6bb3>, '<$14>\003$1$3$4$5\003$2'), '\003') AS hc_5,
                                    concat_ws('', '\001a', CAST(hc_4.`a` AS STRING), '\001a', CASE WHEN hc_4.`b` LIKE '%\001%' THEN '\002' WHEN hc_4.`b` IS NOT NULL THEN ':' END, hc_4.`b`) AS hc_7
                                  FROM (
                                    SELECT s.hc_2 AS hc_1,
                                      s.hc_1 AS hc_2,
                                      t.hc_1 AS hc_3,
                                      t.hc_3 AS hc_4,
                                      s.place IS NOT NULL AS hc_23,
                                      t.place IS NOT NULL AS hc_24,
                                      t.provable AS hc_25,
                                      t.place IS NULL AS hc_27,
                                      array(rand()) AS hc_30
                                    FROM (
                                      SELECT hc_2,
                                        hc_1,
                                        hc_6 AS matching,
                                        row_number() OVER (PARTITION BY hc_6 ORDER BY hc_6) AS place
                                      FROM (
                                        SELECT *,
                                          if(true, concat(if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4))), NULL) AS hc_5
                                        FROM (
                                          SELECT *,
                                            hc_3 AS hc_4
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
                                      ) layer3 LATERAL VIEW explode(array(hc_5)) hc_6_items AS hc_6
                                      WHERE rand() >= 0
                                    ) s
                                    FULL OUTER JOIN (
                                      SELECT hc_1,
                                        hc_3,
                                        true AS provable,
                                        hc_5 AS matching,
                                        row_number() OVER (PARTITION BY hc_5 ORDER BY hc_5) AS place
                                      FROM (
                                        SELECT *,
                                          concat(if(hc_4 IS NULL, '-', concat(length(hc_4), ':', hc_4))) AS hc_5
                                        FROM (
                                          SELECT *,
                                            hc_2 AS hc_4
                                          FROM (
                                            SELECT *,
                                              regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2
                                            FROM (
                                              SELECT `id` AS hc_1,
                                                `s` AS hc_3
                                              FROM `dw`.`events`
                                              WHERE `dt` = 'a'
                                            ) layer0
                                            WHERE rand() >= 0
                                          ) layer1
                                          WHERE rand() >= 0
                                        ) layer2
                                        WHERE rand() >= 0
                                      ) layer3
                                      WHERE rand() >= 0
                                    ) t
                                    ON s.matching = t.matching AND s.place = t.place
                                  ) layer0 LATERAL VIEW explode(hc_30) hc_31_items AS hc_31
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
) layer17 LATERAL VIEW explode(array(hc_28)) hc_29_items AS hc_29
WHERE rand() >= 0 AND hc_29
AND (hc_27 OR concat_ws(',', CAST(hc_3 AS STRING)) IN ('7'));

-- The rows of distinct-source-and-many-checks:positive
SELECT *
FROM (
  SELECT *, if((price > 0), false, true) AS is_broken
  FROM `dw`.`events`
  WHERE `dt` = 'a'
) checked
WHERE is_broken;
