SELECT rows_0, entries_1, checksum_2, found_3, suspect_4, json_5, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(coalesce(hc_6, false), CAST(if(hc_4 = '', 0, size(hc_5)) AS BIGINT), 0L)) AS entries_1,
    sum(if(coalesce(hc_6, false), CAST(conv(substr(md5(concat('', md5(concat_ws('\001', sort_array(hc_5))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(coalesce(hc_6, false), if(true, 1L, 0L), 0L)) AS found_3,
    hc_7 AS suspect_4,
    hc_8 AS json_5
  FROM (
    SELECT *,
      if(coalesce(hc_6, false), NULL, struct(0, hc_1)) AS hc_7,
      if(coalesce(hc_6, false), NULL, CAST(hc_2 AS BINARY)) AS hc_8
    FROM (
      SELECT *,
        if(size(hc_1) <= 0, hc_4 = '', size(hc_1) = if(hc_4 = '', 0, size(hc_5)) AND struct(str_to_map(hc_4, '\001', '\002')) IN (struct(hc_1))) AS hc_6
      FROM (
        SELECT *,
          map_keys(str_to_map(hc_4, '\001', '\003')) AS hc_5
        FROM (
          SELECT *,
            CASE WHEN NOT hc_3 LIKE '%\001' THEN if(hc_3 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_3, '\uFFFD') > 0 THEN NULL WHEN instr(hc_3, '\\') = 0 THEN hc_3 ELSE get_json_object(concat('{"s":"', replace(replace(replace(hc_3, '\\\\', '\\u005c'), '\\"', '"'), '"', '\\"'), '"}'), '$.s') END AS hc_4
          FROM (
            SELECT *,
              replace(regexp_replace(CASE WHEN hc_2 IS NULL THEN '' WHEN octet_length(hc_2) <= 67108864 AND NOT hc_2 LIKE '%\001' THEN hc_2 ELSE '?' END, <pattern f34a09b5e27181f7>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_3
            FROM (
              SELECT `m` AS hc_1,
                CAST(`j` AS STRING) AS hc_2
              FROM `dw`.`events`
              WHERE (country = '中国')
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
  GROUP BY hc_untraceable, hc_7, hc_8
  LIMIT 1002
) grouped;

-- The rows of beyond-ascii:m
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `m`,
  hc_2 AS `its_json`
FROM (
  SELECT *,
    array(hc_8) AS hc_9
  FROM (
    SELECT *,
      coalesce(hc_7, false) AS hc_8
    FROM (
      SELECT *,
        if(size(hc_1) <= 0, hc_5 = '', size(hc_1) = if(hc_5 = '', 0, size(hc_6)) AND struct(str_to_map(hc_5, '\001', '\002')) IN (struct(hc_1))) AS hc_7
      FROM (
        SELECT *,
          map_keys(str_to_map(hc_5, '\001', '\003')) AS hc_6
        FROM (
          SELECT *,
            CASE WHEN NOT hc_4 LIKE '%\001' THEN if(hc_4 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_4, '\uFFFD') > 0 THEN NULL WHEN instr(hc_4, '\\') = 0 THEN hc_4 ELSE get_json_object(concat('{"s":"', replace(replace(replace(hc_4, '\\\\', '\\u005c'), '\\"', '"'), '"', '\\"'), '"}'), '$.s') END AS hc_5
          FROM (
            SELECT *,
              replace(regexp_replace(CASE WHEN hc_3 IS NULL THEN '' WHEN octet_length(hc_3) <= 67108864 AND NOT hc_3 LIKE '%\001' THEN hc_3 ELSE '?' END, <pattern f34a09b5e27181f7>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_4
            FROM (
              SELECT `m` AS hc_1,
                `j` AS hc_2,
                CAST(`j` AS STRING) AS hc_3,
                array(rand()) AS hc_11
              FROM `dw`.`events`
              WHERE (country = '中国')
            ) layer0 LATERAL VIEW explode(hc_11) hc_12_items AS hc_12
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
) layer6 LATERAL VIEW explode(hc_9) hc_10_items AS hc_10
WHERE rand() >= 0 AND NOT hc_10;
