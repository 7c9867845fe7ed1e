SELECT rows_0, entries_1, checksum_2, found_3, suspect_4, json_5, entries_6, checksum_7, suspect_8, json_9, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(coalesce(hc_11, false), (0L + if(hc_5 IS NULL, 0L, 1L) + if(hc_8 IS NULL, 0L, 1L)), 0L)) AS entries_1,
    sum(if(coalesce(hc_11, false), CAST(conv(substr(md5(concat('', concat(if(hc_6 IS NULL, '-', concat(length(hc_6), ':', hc_6)), if(hc_9 IS NULL, '-', concat(length(hc_9), ':', hc_9))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(coalesce(hc_11, false), if(hc_4 IS NOT NULL, 1L, 0L), 0L)) AS found_3,
    hc_12 AS suspect_4,
    hc_13 AS json_5,
    sum(if(false, 0L, 0L)) AS entries_6,
    sum(if(false, CAST(conv(substr(md5(concat('', '')), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_7,
    hc_15 AS suspect_8,
    hc_16 AS json_9
  FROM (
    SELECT *,
      if(coalesce(hc_11, false), NULL, struct(0, hc_1)) AS hc_12,
      if(coalesce(hc_11, false), NULL, CAST(hc_2 AS BINARY)) AS hc_13
    FROM (
      SELECT *,
        (coalesce(hc_5 <> '', true) AND (regexp_replace(hc_7, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_6) AND coalesce(hc_8 <> '', true) AND (hex(hc_10) <=> hc_9) AND coalesce(NOT hc_4 LIKE '[%' AND hc_4 RLIKE <pattern fac0224443a0b6bc>, true) AND ((0L + if(hc_5 IS NULL, 0L, 1L) + if(hc_8 IS NULL, 0L, 1L)) = 0 OR hc_6 IS NOT NULL OR hc_9 IS NOT NULL)) AS hc_11
      FROM (
        SELECT *,
          CASE WHEN hc_5 = 'null' THEN NULL WHEN hc_5 LIKE '"%' THEN if(instr(hc_5, '\\') = 0, replace(hc_5, '"', ''), get_json_object(concat('{"s":', hc_5, '}'), '$.s')) ELSE hc_5 END AS hc_7,
          CASE WHEN hc_8 = 'null' THEN NULL WHEN hc_8 LIKE '"%' THEN if(instr(hc_8, '\\') = 0, replace(hc_8, '"', ''), get_json_object(concat('{"s":', hc_8, '}'), '$.s')) ELSE hc_8 END AS hc_10
        FROM (
          SELECT *,
            regexp_extract(hc_4, <pattern 12dd1be39f0b4d12>, 1) AS hc_5,
            regexp_extract(hc_4, <pattern ba559b864e46eff2>, 1) AS hc_8
          FROM (
            SELECT *,
              regexp_extract(hc_3, <pattern de500b46a0f4b650>, 1) AS hc_4
            FROM (
              SELECT *,
                CASE WHEN hc_2 IS NULL THEN '' WHEN (octet_length(hc_2) <= 67108864 AND NOT hc_2 RLIKE '\\x{fffd}' AND hc_2 RLIKE <pattern 91e6400c714ef78b> AND hc_2 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_2 ELSE '"' END AS hc_3,
                regexp_replace(CAST(hc_1.`a` AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_6,
                hex(hc_1.`b`) AS hc_9,
                if(false, NULL, struct(0, hc_14)) AS hc_15,
                if(false, NULL, CAST(hc_2 AS BINARY)) AS hc_16
              FROM (
                SELECT `s` AS hc_1,
                  CAST(`j` AS STRING) AS hc_2,
                  `counts` AS hc_14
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
  ) layer6 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_12, hc_13, hc_15, hc_16
  LIMIT 2002
) grouped;

-- The rows of struct-and-typed-map:s
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `s`,
  hc_2 AS `its_json`
FROM (
  SELECT *,
    array(hc_13) AS hc_14
  FROM (
    SELECT *,
      coalesce(hc_12, false) AS hc_13
    FROM (
      SELECT *,
        (coalesce(hc_6 <> '', true) AND (regexp_replace(hc_8, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_7) AND coalesce(hc_9 <> '', true) AND (hex(hc_11) <=> hc_10) AND coalesce(NOT hc_5 LIKE '[%' AND hc_5 RLIKE <pattern fac0224443a0b6bc>, true) AND ((0L + if(hc_6 IS NULL, 0L, 1L) + if(hc_9 IS NULL, 0L, 1L)) = 0 OR hc_7 IS NOT NULL OR hc_10 IS NOT NULL)) AS hc_12
      FROM (
        SELECT *,
          CASE WHEN hc_6 = 'null' THEN NULL WHEN hc_6 LIKE '"%' THEN if(instr(hc_6, '\\') = 0, replace(hc_6, '"', ''), get_json_object(concat('{"s":', hc_6, '}'), '$.s')) ELSE hc_6 END AS hc_8,
          CASE WHEN hc_9 = 'null' THEN NULL WHEN hc_9 LIKE '"%' THEN if(instr(hc_9, '\\') = 0, replace(hc_9, '"', ''), get_json_object(concat('{"s":', hc_9, '}'), '$.s')) ELSE hc_9 END AS hc_11
        FROM (
          SELECT *,
            regexp_extract(hc_5, <pattern 12dd1be39f0b4d12>, 1) AS hc_6,
            regexp_extract(hc_5, <pattern ba559b864e46eff2>, 1) AS hc_9
          FROM (
            SELECT *,
              regexp_extract(hc_4, <pattern de500b46a0f4b650>, 1) AS hc_5
            FROM (
              SELECT *,
                CASE WHEN hc_3 IS NULL THEN '' WHEN (octet_length(hc_3) <= 67108864 AND NOT hc_3 RLIKE '\\x{fffd}' AND hc_3 RLIKE <pattern 91e6400c714ef78b> AND hc_3 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_3 ELSE '"' END AS hc_4,
                regexp_replace(CAST(hc_1.`a` AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_7,
                hex(hc_1.`b`) AS hc_10
              FROM (
                SELECT `s` AS hc_1,
                  `j` AS hc_2,
                  CAST(`j` AS STRING) AS hc_3,
                  array(rand()) AS hc_16
                FROM `dw`.`events`
              ) layer0 LATERAL VIEW explode(hc_16) hc_17_items AS hc_17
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
) layer7 LATERAL VIEW explode(hc_14) hc_15_items AS hc_15
WHERE rand() >= 0 AND NOT hc_15;

-- The rows of struct-and-typed-map:counts
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `counts`,
  hc_2 AS `its_json`
FROM (
  SELECT *,
    array(hc_4) AS hc_5
  FROM (
    SELECT *,
      false AS hc_4
    FROM (
      SELECT `counts` AS hc_1,
        `j` AS hc_2,
        CAST(`j` AS STRING) AS hc_3,
        array(rand()) AS hc_7
      FROM `dw`.`events`
    ) layer0 LATERAL VIEW explode(hc_7) hc_8_items AS hc_8
    WHERE rand() >= 0
  ) layer1
  WHERE rand() >= 0
) layer2 LATERAL VIEW explode(hc_5) hc_6_items AS hc_6
WHERE rand() >= 0 AND NOT hc_6;
