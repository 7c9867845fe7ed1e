SELECT rows_0, partition_rows_1, partition_rows_2, entries_3, checksum_4, found_5, suspect_6, json_7, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(hc_1) AS partition_rows_1,
    sum(hc_2) AS partition_rows_2,
    sum(if(coalesce(hc_9, false), CAST(if(hc_7 = '', 0, size(hc_8)) AS BIGINT), 0L)) AS entries_3,
    sum(if(coalesce(hc_9, false), CAST(conv(substr(md5(concat(concat(if(CAST(hc_3 AS STRING) IS NULL, '-', concat(length(CAST(hc_3 AS STRING)), ':', CAST(hc_3 AS STRING)))), md5(concat_ws('\001', sort_array(hc_8))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_4,
    sum(if(coalesce(hc_9, false), if(true, 1L, 0L), 0L)) AS found_5,
    hc_10 AS suspect_6,
    hc_11 AS json_7
  FROM (
    SELECT *,
      if(coalesce(hc_9, false), NULL, struct(0, hc_3, hc_4)) AS hc_10,
      if(coalesce(hc_9, false), NULL, CAST(hc_5 AS BINARY)) AS hc_11
    FROM (
      SELECT *,
        if(size(hc_4) <= 0, hc_7 = '', size(hc_4) = if(hc_7 = '', 0, size(hc_8)) AND struct(str_to_map(hc_7, '\001', '\002')) IN (struct(hc_4))) AS hc_9
      FROM (
        SELECT *,
          map_keys(str_to_map(hc_7, '\001', '\003')) AS hc_8
        FROM (
          SELECT *,
            CASE WHEN NOT hc_6 LIKE '%\001' THEN if(hc_6 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_6, '\uFFFD') > 0 THEN NULL WHEN instr(hc_6, '\\') = 0 THEN hc_6 ELSE get_json_object(concat('{"s":"', replace(replace(replace(hc_6, '\\\\', '\\u005c'), '\\"', '"'), '"', '\\"'), '"}'), '$.s') END AS hc_7
          FROM (
            SELECT *,
              replace(regexp_replace(CASE WHEN hc_5 IS NULL THEN '' WHEN octet_length(hc_5) <= 67108864 AND NOT hc_5 LIKE '%\001' THEN hc_5 ELSE '?' END, <pattern f34a09b5e27181f7>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_6
            FROM (
              SELECT if(`dt` = 'a', 1L, 0L) AS hc_1,
                if(`dt` = 'b', 1L, 0L) AS hc_2,
                `id` AS hc_3,
                `m` AS hc_4,
                CAST(`j` AS STRING) AS hc_5
              FROM `dw`.`events`
              WHERE `dt` IN ('a', 'b') AND (id > 0)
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
  GROUP BY hc_untraceable, hc_10, hc_11
  LIMIT 1002
) grouped;

-- The rows of map:m
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `id`,
  hc_2 AS `m`,
  hc_3 AS `its_json`
FROM (
  SELECT *,
    array(hc_9) AS hc_10
  FROM (
    SELECT *,
      coalesce(hc_8, false) AS hc_9
    FROM (
      SELECT *,
        if(size(hc_2) <= 0, hc_6 = '', size(hc_2) = if(hc_6 = '', 0, size(hc_7)) AND struct(str_to_map(hc_6, '\001', '\002')) IN (struct(hc_2))) AS hc_8
      FROM (
        SELECT *,
          map_keys(str_to_map(hc_6, '\001', '\003')) AS hc_7
        FROM (
          SELECT *,
            CASE WHEN NOT hc_5 LIKE '%\001' THEN if(hc_5 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_5, '\uFFFD') > 0 THEN NULL WHEN instr(hc_5, '\\') = 0 THEN hc_5 ELSE get_json_object(concat('{"s":"', replace(replace(replace(hc_5, '\\\\', '\\u005c'), '\\"', '"'), '"', '\\"'), '"}'), '$.s') END AS hc_6
          FROM (
            SELECT *,
              replace(regexp_replace(CASE WHEN hc_4 IS NULL THEN '' WHEN octet_length(hc_4) <= 67108864 AND NOT hc_4 LIKE '%\001' THEN hc_4 ELSE '?' END, <pattern f34a09b5e27181f7>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_5
            FROM (
              SELECT `id` AS hc_1,
                `m` AS hc_2,
                `j` AS hc_3,
                CAST(`j` AS STRING) AS hc_4,
                array(rand()) AS hc_12
              FROM `dw`.`events`
              WHERE `dt` IN ('a', 'b') AND (id > 0)
            ) layer0 LATERAL VIEW explode(hc_12) hc_13_items AS hc_13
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
WHERE rand() >= 0 AND NOT hc_11
AND concat_ws(',', CAST(hc_1 AS STRING)) IN ('7');
