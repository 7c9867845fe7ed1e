SELECT sum(rows_0),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_1, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(coalesce(sum_2, 0L) AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_3, 0L) AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_4, 0L) AS STRING), CAST(coalesce(sum_5, 0L) AS STRING))))
FROM (
  SELECT count(*) AS rows_0,
    hc_15 AS bucket_1,
    sum(if(coalesce(hc_11, false), 1L, 0L)) AS sum_2,
    sum(if(true AND NOT coalesce(hc_11, false), 1L, 0L)) AS sum_3,
    sum(hc_12) AS sum_4,
    sum(if(coalesce(hc_11, false), 4L, 0L)) AS sum_5
  FROM (
    SELECT *,
      hc_13 AS hc_14
    FROM (
      SELECT *,
        CAST(conv(substr(md5(if(coalesce(hc_11, false), concat(concat(if(hc_2 IS NULL, '-', concat(length(hc_2), ':', hc_2))), concat(if(hc_7 IS NULL, '-', concat(length(hc_7), ':', hc_7)), if(hc_8 IS NULL, '-', concat(length(hc_8), ':', hc_8)), if(hc_9 IS NULL, '-', concat(length(hc_9), ':', hc_9)), if(hc_10 IS NULL, '-', concat(length(hc_10), ':', hc_10)))), if(true, '', NULL))), 1, 15), 16, 10) AS BIGINT) AS hc_12,
        if(true OR NOT true, abs(CAST(hash(hc_2) AS BIGINT) % 8192), NULL) AS hc_13
      FROM (
        SELECT *,
          regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2,
          hex(regexp_replace(CAST(CAST(hc_3 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')) AS hc_7,
          hex(lower(CAST(hc_4 AS STRING))) AS hc_8,
          regexp_replace(hc_5, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_9,
          regexp_replace(CAST(hc_6 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_10,
          true AND (true) AS hc_11
        FROM (
          SELECT `id` AS hc_1,
            `price` AS hc_3,
            `ok` AS hc_4,
            `j` AS hc_5,
            `at` AS hc_6
          FROM `ods`.`log`
        ) layer0
        WHERE rand() >= 0
      ) layer1
      WHERE rand() >= 0
    ) layer2
    WHERE rand() >= 0
  ) layer3 LATERAL VIEW explode(array(hc_14)) hc_15_items AS hc_15
  WHERE rand() >= 0
  GROUP BY hc_15
) grouped;

SELECT sum(rows_0),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_1, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(rows_0 AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_2, 0L) AS STRING), CAST(0L AS STRING))))
FROM (
  SELECT count(*) AS rows_0,
    hc_13 AS bucket_1,
    sum(hc_12) AS sum_2
  FROM (
    SELECT *,
      CAST(conv(substr(md5(concat(concat(if(hc_2 IS NULL, '-', concat(length(hc_2), ':', hc_2))), hc_11)), 1, 15), 16, 10) AS BIGINT) AS hc_12
    FROM (
      SELECT *,
        concat(if(hc_7 IS NULL, '-', concat(length(hc_7), ':', hc_7)), if(hc_8 IS NULL, '-', concat(length(hc_8), ':', hc_8)), if(hc_9 IS NULL, '-', concat(length(hc_9), ':', hc_9)), if(hc_10 IS NULL, '-', concat(length(hc_10), ':', hc_10))) AS hc_11,
        abs(CAST(hash(hc_2) AS BIGINT) % 8192) AS hc_13
      FROM (
        SELECT *,
          regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2,
          hex(regexp_replace(hc_3, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')) AS hc_7,
          hex(lower(rtrim(hc_4))) AS hc_8,
          regexp_replace(CAST(CAST(hc_5 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_9,
          regexp_replace(CAST(hc_6 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_10
        FROM (
          SELECT `id` AS hc_1,
            `j` AS hc_3,
            `country` AS hc_4,
            `price` AS hc_5,
            `at` AS hc_6
          FROM `dw`.`events`
        ) layer0
        WHERE rand() >= 0
      ) layer1
      WHERE rand() >= 0
    ) layer2
    WHERE rand() >= 0
  ) layer3
  WHERE rand() >= 0
  GROUP BY hc_13
) grouped;

SELECT rows_0, entries_1, checksum_2, proved_3, left_out_4, source_5, target_6, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(hc_13, 4L, 0L)) AS entries_1,
    sum(if(hc_13, CAST(conv(substr(md5(concat(hc_14, concat(if(hex(hc_1) IS NULL, '-', concat(length(hex(hc_1)), ':', hex(hc_1))), if(hex(rtrim(hc_2)) IS NULL, '-', concat(length(hex(rtrim(hc_2))), ':', hex(rtrim(hc_2)))), if(regexp_replace(CAST(CAST(hc_3 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') IS NULL, '-', concat(length(regexp_replace(CAST(CAST(hc_3 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')), ':', regexp_replace(CAST(CAST(hc_3 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2'))), if(regexp_replace(CAST(hc_4 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') IS NULL, '-', concat(length(regexp_replace(CAST(hc_4 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')), ':', regexp_replace(CAST(hc_4 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_13, 1L, 0L)) AS proved_3,
    sum(if(false, 1L, 0L)) AS left_out_4,
    hc_16 AS source_5,
    hc_18 AS target_6
  FROM (
    SELECT *,
      if(hc_10 AND NOT hc_13, struct(0, hc_15, hc_5, hc_6, lower(hex(hc_7)), hc_8), NULL) AS hc_16,
      if(hc_11 AND NOT hc_13, struct(0, hc_17, lower(hex(hc_1)), hc_2, hc_3, hc_4), NULL) AS hc_18
    FROM (
      SELECT *,
        hc_10 AND hc_11 AND hc_12 AND coalesce(hc_9, false) AS hc_13
      FROM (
        SELECT *,
          ((hex(regexp_replace(CAST(CAST(hc_5 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')) <=> hex(regexp_replace(hc_1, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2'))) AND (hex(lower(CAST(hc_6 AS STRING))) <=> hex(lower(rtrim(hc_2)))) AND (regexp_replace(hc_7, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> regexp_replace(CAST(CAST(hc_3 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')) AND (regexp_replace(CAST(hc_8 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') <=> regexp_replace(CAST(hc_4 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3'))) AS hc_9
        FROM (
          SELECT t.hc_6 AS hc_1,
            t.hc_7 AS hc_2,
            t.hc_8 AS hc_3,
            t.hc_9 AS hc_4,
            s.hc_4 AS hc_5,
            s.hc_5 AS hc_6,
            s.hc_6 AS hc_7,
            s.hc_7 AS hc_8,
            s.place IS NOT NULL AS hc_10,
            t.place IS NOT NULL AS hc_11,
            t.provable AS hc_12,
            t.matching AS hc_14,
            s.hc_1 AS hc_15,
            t.hc_1 AS hc_17
          FROM (
            SELECT hc_1,
              hc_4,
              hc_5,
              hc_6,
              hc_7,
              hc_13 AS matching,
              row_number() OVER (PARTITION BY hc_13 ORDER BY hc_13) AS place
            FROM (
              SELECT *,
                if(true, concat(if(hc_8 IS NULL, '-', concat(length(hc_8), ':', hc_8)), if(hc_9 IS NULL, '-', concat(length(hc_9), ':', hc_9)), if(hc_10 IS NULL, '-', concat(length(hc_10), ':', hc_10)), if(hc_11 IS NULL, '-', concat(length(hc_11), ':', hc_11)), if(hc_12 IS NULL, '-', concat(length(hc_12), ':', hc_12))), NULL) AS hc_13,
                (hc_3 IS NULL OR hc_3 IN (7L, 1000L)) AS hc_14
              FROM (
                SELECT *,
                  if(true OR NOT true, abs(CAST(hash(hc_2) AS BIGINT) % 8192), NULL) AS hc_3,
                  hc_2 AS hc_8
                FROM (
                  SELECT *,
                    regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2,
                    hex(regexp_replace(CAST(CAST(hc_4 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')) AS hc_9,
                    hex(lower(CAST(hc_5 AS STRING))) AS hc_10,
                    regexp_replace(hc_6, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_11,
                    regexp_replace(CAST(hc_7 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_12
                  FROM (
                    SELECT `id` AS hc_1,
                      `price` AS hc_4,
                      `ok` AS hc_5,
                      `j` AS hc_6,
                      `at` AS hc_7
                    FROM `ods`.`log`
                  ) layer0
                  WHERE rand() >= 0
                ) layer1
                WHERE rand() >= 0
              ) layer2
              WHERE rand() >= 0
            ) layer3 LATERAL VIEW explode(array(hc_14)) hc_15_items AS hc_15
            WHERE rand() >= 0 AND hc_15
          ) s
          FULL OUTER JOIN (
            SELECT hc_6,
              hc_7,
              hc_8,
              hc_9,
              hc_1,
              true AS provable,
              hc_15 AS matching,
              row_number() OVER (PARTITION BY hc_15 ORDER BY hc_15) AS place
            FROM (
              SELECT *,
                (hc_3 IS NULL OR hc_3 IN (7L, 1000L)) AS hc_4,
                concat(if(hc_10 IS NULL, '-', concat(length(hc_10), ':', hc_10)), if(hc_11 IS NULL, '-', concat(length(hc_11), ':', hc_11)), if(hc_12 IS NULL, '-', concat(length(hc_12), ':', hc_12)), if(hc_13 IS NULL, '-', concat(length(hc_13), ':', hc_13)), if(hc_14 IS NULL, '-', concat(length(hc_14), ':', hc_14))) AS hc_15
              FROM (
                SELECT *,
                  abs(CAST(hash(hc_2) AS BIGINT) % 8192) AS hc_3,
                  hc_2 AS hc_10
                FROM (
                  SELECT *,
                    regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2,
                    hex(regexp_replace(hc_6, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')) AS hc_11,
                    hex(lower(rtrim(hc_7))) AS hc_12,
                    regexp_replace(CAST(CAST(hc_8 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_13,
                    regexp_replace(CAST(hc_9 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_14
                  FROM (
                    SELECT `id` AS hc_1,
                      `j` AS hc_6,
                      `country` AS hc_7,
                      `price` AS hc_8,
                      `at` AS hc_9
                    FROM `dw`.`events`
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
  ) layer3 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_16, hc_18
  LIMIT 1002
) grouped;

-- The rows of same-scalars:same
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_id`,
  hc_2 AS `source_price`,
  hc_3 AS `source_ok`,
  hc_4 AS `source_j`,
  hc_5 AS `source_at`,
  hc_6 AS `target_id`,
  hc_7 AS `target_j`,
  hc_8 AS `target_country`,
  hc_9 AS `target_price`,
  hc_10 AS `target_at`
FROM (
  SELECT *,
    hc_12 AND NOT hc_15 OR hc_13 AND NOT hc_15 AS hc_17
  FROM (
    SELECT *,
      hc_12 AND hc_13 AND hc_14 AND coalesce(hc_11, false) AS hc_15
    FROM (
      SELECT *,
        ((hex(regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')) <=> hex(regexp_replace(hc_7, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2'))) AND (hex(lower(CAST(hc_3 AS STRING))) <=> hex(lower(rtrim(hc_8)))) AND (regexp_replace(hc_4, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> regexp_replace(CAST(CAST(hc_9 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')) AND (regexp_replace(CAST(hc_5 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') <=> regexp_replace(CAST(hc_10 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3'))) AS hc_11
      FROM (
        SELECT s.hc_1 AS hc_1,
          s.hc_3 AS hc_2,
          s.hc_4 AS hc_3,
          s.hc_5 AS hc_4,
          s.hc_6 AS hc_5,
          t.hc_1 AS hc_6,
          t.hc_3 AS hc_7,
          t.hc_4 AS hc_8,
          t.hc_5 AS hc_9,
          t.hc_6 AS hc_10,
          s.place IS NOT NULL AS hc_12,
          t.place IS NOT NULL AS hc_13,
          t.provable AS hc_14,
          t.place IS NULL AS hc_16
        FROM (
          SELECT hc_1,
            hc_3,
            hc_4,
            hc_5,
            hc_6,
            hc_12 AS matching,
            row_number() OVER (PARTITION BY hc_12 ORDER BY hc_12) AS place
          FROM (
            SELECT *,
              if(true, concat(if(hc_7 IS NULL, '-', concat(length(hc_7), ':', hc_7)), if(hc_8 IS NULL, '-', concat(length(hc_8), ':', hc_8)), if(hc_9 IS NULL, '-', concat(length(hc_9), ':', hc_9)), if(hc_10 IS NULL, '-', concat(length(hc_10), ':', hc_10)), if(hc_11 IS NULL, '-', concat(length(hc_11), ':', hc_11))), NULL) AS hc_12
            FROM (
              SELECT *,
                hc_2 AS hc_7
              FROM (
                SELECT *,
                  regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2,
                  hex(regexp_replace(CAST(CAST(hc_3 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')) AS hc_8,
                  hex(lower(CAST(hc_4 AS STRING))) AS hc_9,
                  regexp_replace(hc_5, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_10,
                  regexp_replace(CAST(hc_6 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_11
                FROM (
                  SELECT `id` AS hc_1,
                    `price` AS hc_3,
                    `ok` AS hc_4,
                    `j` AS hc_5,
                    `at` AS hc_6
                  FROM `ods`.`log`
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
            hc_4,
            hc_5,
            hc_6,
            hc_1,
            true AS provable,
            hc_12 AS matching,
            row_number() OVER (PARTITION BY hc_12 ORDER BY hc_12) AS place
          FROM (
            SELECT *,
              concat(if(hc_7 IS NULL, '-', concat(length(hc_7), ':', hc_7)), if(hc_8 IS NULL, '-', concat(length(hc_8), ':', hc_8)), if(hc_9 IS NULL, '-', concat(length(hc_9), ':', hc_9)), if(hc_10 IS NULL, '-', concat(length(hc_10), ':', hc_10)), if(hc_11 IS NULL, '-', concat(length(hc_11), ':', hc_11))) AS hc_12
            FROM (
              SELECT *,
                hc_2 AS hc_7
              FROM (
                SELECT *,
                  regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2,
                  hex(regexp_replace(hc_3, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2')) AS hc_8,
                  hex(lower(rtrim(hc_4))) AS hc_9,
                  regexp_replace(CAST(CAST(hc_5 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_10,
                  regexp_replace(CAST(hc_6 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_11
                FROM (
                  SELECT `id` AS hc_1,
                    `j` AS hc_3,
                    `country` AS hc_4,
                    `price` AS hc_5,
                    `at` AS hc_6
                  FROM `dw`.`events`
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
) layer3 LATERAL VIEW explode(array(hc_17)) hc_18_items AS hc_18
WHERE rand() >= 0 AND hc_18
AND (hc_16 OR concat_ws(',', CAST(hc_6 AS STRING)) IN ('7'));
