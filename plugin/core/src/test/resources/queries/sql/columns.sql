SELECT rows_0, entries_1, checksum_2, found_3, found_4, found_5, suspect_6, json_7, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(coalesce(hc_20, false), (if(hc_7 IS NULL AND hc_10 IS NULL, 0L, 1L) + if(hc_11 IS NULL, 0L, 1L) + if(hc_13 IS NULL, 0L, 1L)), 0L)) AS entries_1,
    sum(if(coalesce(hc_20, false), CAST(conv(substr(md5(concat(concat(if(CAST(hc_1 AS STRING) IS NULL, '-', concat(length(CAST(hc_1 AS STRING)), ':', CAST(hc_1 AS STRING)))), concat(if(hc_17 IS NULL, '-', concat(length(hc_17), ':', hc_17)), if(hc_18 IS NULL, '-', concat(length(hc_18), ':', hc_18)), if(hc_19 IS NULL, '-', concat(length(hc_19), ':', hc_19))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(coalesce(hc_20, false), if(hc_7 IS NOT NULL, 1L, 0L), 0L)) AS found_3,
    sum(if(coalesce(hc_20, false), if(hc_11 IS NOT NULL, 1L, 0L), 0L)) AS found_4,
    sum(if(coalesce(hc_20, false), if(hc_13 IS NOT NULL, 1L, 0L), 0L)) AS found_5,
    hc_21 AS suspect_6,
    hc_22 AS json_7
  FROM (
    SELECT *,
      if(coalesce(hc_20, false), NULL, struct(0, hc_1, hc_2, hc_3, hc_4)) AS hc_21,
      if(coalesce(hc_20, false), NULL, CAST(hc_5 AS BINARY)) AS hc_22
    FROM (
      SELECT *,
        ((coalesce(hc_15 RLIKE <pattern 4611831d27fe786d>, true) AND coalesce(hc_16 RLIKE <pattern c3cdb334c602b019>, true) AND coalesce(hc_15 RLIKE '\\A[n{]', true) AND coalesce(hc_7 <> '', true)) AND ((regexp_replace(hc_10, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_17) AND coalesce(hc_11 <> '', true) AND (if(hc_12 RLIKE '\\A(?!\\d{4}-)', '?', regexp_replace(hc_12, '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')) <=> hc_18) AND coalesce(hc_13 <> '', true) AND (hc_14 <=> hc_19))) AS hc_20
      FROM (
        SELECT *,
          coalesce(hc_9, '0') AS hc_10
        FROM (
          SELECT *,
            if(hc_8 IN (''), NULL, hc_8) AS hc_9
          FROM (
            SELECT *,
              CASE WHEN hc_7 = 'null' THEN NULL WHEN hc_7 LIKE '"%' THEN if(instr(hc_7, '\\') = 0, replace(hc_7, '"', ''), get_json_object(concat('{"s":', hc_7, '}'), '$.s')) ELSE hc_7 END AS hc_8,
              CASE WHEN hc_11 = 'null' THEN NULL WHEN hc_11 LIKE '"%' THEN if(instr(hc_11, '\\') = 0, replace(hc_11, '"', ''), get_json_object(concat('{"s":', hc_11, '}'), '$.s')) ELSE hc_11 END AS hc_12,
              CASE WHEN hc_13 = 'null' THEN NULL WHEN hc_13 LIKE '"%' THEN if(instr(hc_13, '\\') = 0, replace(hc_13, '"', ''), get_json_object(concat('{"s":', hc_13, '}'), '$.s')) ELSE hc_13 END AS hc_14
            FROM (
              SELECT *,
                regexp_extract(hc_6, <pattern 8b46bf5bbd95d817>, 1) AS hc_7,
                regexp_extract(hc_6, <pattern 33543d3853c8e303>, 1) AS hc_11,
                regexp_extract(hc_6, <pattern fdc2a29d64a44764>, 1) AS hc_13,
                regexp_extract(hc_6, <pattern d5d48a8e21815963>, 1) AS hc_15,
                regexp_extract(hc_6, <pattern 84febfba9cd6d21d>, 1) AS hc_16
              FROM (
                SELECT *,
                  CASE WHEN hc_5 IS NULL THEN '' WHEN (octet_length(hc_5) <= 67108864 AND NOT hc_5 RLIKE '\\x{fffd}' AND hc_5 RLIKE <pattern 91e6400c714ef78b> AND hc_5 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_5 ELSE '"' END AS hc_6,
                  regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_17,
                  regexp_replace(CAST(hc_3 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_18,
                  lower(CAST(hc_4 AS STRING)) AS hc_19
                FROM (
                  SELECT `id` AS hc_1,
                    `price` AS hc_2,
                    `at` AS hc_3,
                    `ok` AS hc_4,
                    CAST(`j` AS STRING) AS hc_5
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
  ) layer7 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_21, hc_22
  LIMIT 1002
) grouped;

-- The rows of columns:columns
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `id`,
  hc_2 AS `price`,
  hc_3 AS `at`,
  hc_4 AS `ok`,
  hc_5 AS `its_json`
FROM (
  SELECT *,
    array(hc_22) AS hc_23
  FROM (
    SELECT *,
      coalesce(hc_21, false) AS hc_22
    FROM (
      SELECT *,
        ((coalesce(hc_16 RLIKE <pattern 4611831d27fe786d>, true) AND coalesce(hc_17 RLIKE <pattern c3cdb334c602b019>, true) AND coalesce(hc_16 RLIKE '\\A[n{]', true) AND coalesce(hc_8 <> '', true)) AND ((regexp_replace(hc_11, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_18) AND coalesce(hc_12 <> '', true) AND (if(hc_13 RLIKE '\\A(?!\\d{4}-)', '?', regexp_replace(hc_13, '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')) <=> hc_19) AND coalesce(hc_14 <> '', true) AND (hc_15 <=> hc_20))) AS hc_21
      FROM (
        SELECT *,
          coalesce(hc_10, '0') AS hc_11
        FROM (
          SELECT *,
            if(hc_9 IN (''), NULL, hc_9) AS hc_10
          FROM (
            SELECT *,
              CASE WHEN hc_8 = 'null' THEN NULL WHEN hc_8 LIKE '"%' THEN if(instr(hc_8, '\\') = 0, replace(hc_8, '"', ''), get_json_object(concat('{"s":', hc_8, '}'), '$.s')) ELSE hc_8 END AS hc_9,
              CASE WHEN hc_12 = 'null' THEN NULL WHEN hc_12 LIKE '"%' THEN if(instr(hc_12, '\\') = 0, replace(hc_12, '"', ''), get_json_object(concat('{"s":', hc_12, '}'), '$.s')) ELSE hc_12 END AS hc_13,
              CASE WHEN hc_14 = 'null' THEN NULL WHEN hc_14 LIKE '"%' THEN if(instr(hc_14, '\\') = 0, replace(hc_14, '"', ''), get_json_object(concat('{"s":', hc_14, '}'), '$.s')) ELSE hc_14 END AS hc_15
            FROM (
              SELECT *,
                regexp_extract(hc_7, <pattern 8b46bf5bbd95d817>, 1) AS hc_8,
                regexp_extract(hc_7, <pattern 33543d3853c8e303>, 1) AS hc_12,
                regexp_extract(hc_7, <pattern fdc2a29d64a44764>, 1) AS hc_14,
                regexp_extract(hc_7, <pattern d5d48a8e21815963>, 1) AS hc_16,
                regexp_extract(hc_7, <pattern 84febfba9cd6d21d>, 1) AS hc_17
              FROM (
                SELECT *,
                  CASE WHEN hc_6 IS NULL THEN '' WHEN (octet_length(hc_6) <= 67108864 AND NOT hc_6 RLIKE '\\x{fffd}' AND hc_6 RLIKE <pattern 91e6400c714ef78b> AND hc_6 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_6 ELSE '"' END AS hc_7,
                  regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_18,
                  regexp_replace(CAST(hc_3 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_19,
                  lower(CAST(hc_4 AS STRING)) AS hc_20
                FROM (
                  SELECT `id` AS hc_1,
                    `price` AS hc_2,
                    `at` AS hc_3,
                    `ok` AS hc_4,
                    `j` AS hc_5,
                    CAST(`j` AS STRING) AS hc_6,
                    array(rand()) AS hc_25
                  FROM `dw`.`events`
                ) layer0 LATERAL VIEW explode(hc_25) hc_26_items AS hc_26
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
) layer8 LATERAL VIEW explode(hc_23) hc_24_items AS hc_24
WHERE rand() >= 0 AND NOT hc_24
AND concat_ws(',', CAST(hc_1 AS STRING)) IN ('7');
