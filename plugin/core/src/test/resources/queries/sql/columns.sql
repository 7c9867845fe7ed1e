SELECT rows_0, entries_1, checksum_2, found_3, found_4, found_5, suspect_6, json_7, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(coalesce(hc_18, false), (1L + if(hc_8 IS NULL, 0L, 1L) + if(hc_9 IS NULL, 0L, 1L)), 0L)) AS entries_1,
    sum(if(coalesce(hc_18, false), CAST(conv(substr(md5(concat(concat(if(CAST(hc_1 AS STRING) IS NULL, '-', concat(length(CAST(hc_1 AS STRING)), ':', CAST(hc_1 AS STRING)))), concat(if(hc_10 IS NULL, '-', concat(length(hc_10), ':', hc_10)), if(hc_11 IS NULL, '-', concat(length(hc_11), ':', hc_11)), if(hc_12 IS NULL, '-', concat(length(hc_12), ':', hc_12))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(coalesce(hc_18, false), if(hc_7 IS NOT NULL, 1L, 0L), 0L)) AS found_3,
    sum(if(coalesce(hc_18, false), if(hc_8 IS NOT NULL, 1L, 0L), 0L)) AS found_4,
    sum(if(coalesce(hc_18, false), if(hc_9 IS NOT NULL, 1L, 0L), 0L)) AS found_5,
    hc_19 AS suspect_6,
    hc_20 AS json_7
  FROM (
    SELECT *,
      if(coalesce(hc_18, false), NULL, struct(0, hc_1, hc_2, hc_3, hc_4)) AS hc_19,
      if(coalesce(hc_18, false), NULL, CAST(hc_5 AS BINARY)) AS hc_20
    FROM (
      SELECT *,
        ((coalesce(hc_16 RLIKE <pattern 38f2d4704f1165a3>, true) AND coalesce(hc_17 RLIKE <pattern 57ad691a2087339e>, true) AND coalesce(hc_16 RLIKE '\\A[n{]', true) AND coalesce(hc_7 <> '', true)) AND ((regexp_replace(coalesce(if(hc_13 IN (''), NULL, hc_13), '0'), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_10) AND coalesce(hc_8 <> '', true) AND (if(hc_14 RLIKE '\\A(?!\\d{4}-)', '?', regexp_replace(hc_14, '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')) <=> hc_11) AND coalesce(hc_9 <> '', true) AND (hc_15 <=> hc_12))) AS hc_18
      FROM (
        SELECT *,
          CASE WHEN hc_7 = 'null' THEN NULL WHEN hc_7 LIKE '"%' THEN if(instr(hc_7, '\\') = 0, replace(hc_7, '"', ''), get_json_object(concat('{"s":', hc_7, '}'), '$.s')) ELSE hc_7 END AS hc_13,
          CASE WHEN hc_8 = 'null' THEN NULL WHEN hc_8 LIKE '"%' THEN if(instr(hc_8, '\\') = 0, replace(hc_8, '"', ''), get_json_object(concat('{"s":', hc_8, '}'), '$.s')) ELSE hc_8 END AS hc_14,
          CASE WHEN hc_9 = 'null' THEN NULL WHEN hc_9 LIKE '"%' THEN if(instr(hc_9, '\\') = 0, replace(hc_9, '"', ''), get_json_object(concat('{"s":', hc_9, '}'), '$.s')) ELSE hc_9 END AS hc_15
        FROM (
          SELECT *,
            regexp_extract(hc_6, <pattern 5790aa2e34318907>, 1) AS hc_7,
            regexp_extract(hc_6, <pattern 21e83cd853f9af02>, 1) AS hc_8,
            regexp_extract(hc_6, <pattern 9584bbd3ea20f4fd>, 1) AS hc_9,
            regexp_extract(hc_6, <pattern e708dc3d9544170d>, 1) AS hc_16,
            regexp_extract(hc_6, <pattern 722e620eed1f02ed>, 1) AS hc_17
          FROM (
            SELECT *,
              CASE WHEN hc_5 IS NULL THEN '' WHEN (octet_length(hc_5) <= 67108864 AND NOT hc_5 RLIKE '\\x{fffd}' AND hc_5 RLIKE <pattern 91e6400c714ef78b> AND hc_5 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_5 ELSE '"' END AS hc_6,
              regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_10,
              regexp_replace(CAST(hc_3 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_11,
              lower(CAST(hc_4 AS STRING)) AS hc_12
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
  ) layer5 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_19, hc_20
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
    ((coalesce(hc_17 RLIKE <pattern 38f2d4704f1165a3>, true) AND coalesce(hc_18 RLIKE <pattern 57ad691a2087339e>, true) AND coalesce(hc_17 RLIKE '\\A[n{]', true) AND coalesce(hc_8 <> '', true)) AND ((regexp_replace(coalesce(if(hc_14 IN (''), NULL, hc_14), '0'), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_11) AND coalesce(hc_9 <> '', true) AND (if(hc_15 RLIKE '\\A(?!\\d{4}-)', '?', regexp_replace(hc_15, '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')) <=> hc_12) AND coalesce(hc_10 <> '', true) AND (hc_16 <=> hc_13))) AS hc_19
  FROM (
    SELECT *,
      CASE WHEN hc_8 = 'null' THEN NULL WHEN hc_8 LIKE '"%' THEN if(instr(hc_8, '\\') = 0, replace(hc_8, '"', ''), get_json_object(concat('{"s":', hc_8, '}'), '$.s')) ELSE hc_8 END AS hc_14,
      CASE WHEN hc_9 = 'null' THEN NULL WHEN hc_9 LIKE '"%' THEN if(instr(hc_9, '\\') = 0, replace(hc_9, '"', ''), get_json_object(concat('{"s":', hc_9, '}'), '$.s')) ELSE hc_9 END AS hc_15,
      CASE WHEN hc_10 = 'null' THEN NULL WHEN hc_10 LIKE '"%' THEN if(instr(hc_10, '\\') = 0, replace(hc_10, '"', ''), get_json_object(concat('{"s":', hc_10, '}'), '$.s')) ELSE hc_10 END AS hc_16
    FROM (
      SELECT *,
        regexp_extract(hc_7, <pattern 5790aa2e34318907>, 1) AS hc_8,
        regexp_extract(hc_7, <pattern 21e83cd853f9af02>, 1) AS hc_9,
        regexp_extract(hc_7, <pattern 9584bbd3ea20f4fd>, 1) AS hc_10,
        regexp_extract(hc_7, <pattern e708dc3d9544170d>, 1) AS hc_17,
        regexp_extract(hc_7, <pattern 722e620eed1f02ed>, 1) AS hc_18
      FROM (
        SELECT *,
          CASE WHEN hc_6 IS NULL THEN '' WHEN (octet_length(hc_6) <= 67108864 AND NOT hc_6 RLIKE '\\x{fffd}' AND hc_6 RLIKE <pattern 91e6400c714ef78b> AND hc_6 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_6 ELSE '"' END AS hc_7,
          regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_11,
          regexp_replace(CAST(hc_3 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_12,
          lower(CAST(hc_4 AS STRING)) AS hc_13
        FROM (
          SELECT `id` AS hc_1,
            `price` AS hc_2,
            `at` AS hc_3,
            `ok` AS hc_4,
            `j` AS hc_5,
            CAST(`j` AS STRING) AS hc_6,
            array(rand()) AS hc_20
          FROM `dw`.`events`
        ) layer0 LATERAL VIEW explode(hc_20) hc_21_items AS hc_21
        WHERE rand() >= 0
      ) layer1
      WHERE rand() >= 0
    ) layer2
    WHERE rand() >= 0
  ) layer3
  WHERE rand() >= 0
) layer4
WHERE rand() >= 0 AND NOT coalesce(hc_19, false)
AND concat_ws(',', CAST(hc_1 AS STRING)) IN ('7');
