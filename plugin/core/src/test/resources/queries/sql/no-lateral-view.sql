SELECT sum(rows_0),
  sum(found_1),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_2, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(coalesce(sum_3, 0L) AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_4, 0L) AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_5, 0L) AS STRING), CAST(coalesce(sum_6, 0L) AS STRING))))
FROM (
  SELECT count(*) AS rows_0,
    sum(if(coalesce(hc_13, false) AND hc_4[1] <> '', 1L, 0L)) AS found_1,
    hc_17 AS bucket_2,
    sum(if(coalesce(hc_13, false), 1L, 0L)) AS sum_3,
    sum(if(true AND NOT coalesce(hc_13, false), 1L, 0L)) AS sum_4,
    sum(hc_14) AS sum_5,
    sum(if(coalesce(hc_13, false), CAST((octet_length(hc_12) - octet_length(replace(hc_12, '\001A', '.'))) - 1 AS BIGINT), 0L)) AS sum_6
  FROM (
    SELECT *,
      CAST(conv(substr(md5(CASE WHEN coalesce(hc_13, false) THEN concat(concat(if(hc_3 IS NULL, '-', concat(length(hc_3), ':', hc_3))), hc_12) WHEN true THEN hc_1 END), 1, 15), 16, 10) AS BIGINT) AS hc_14
    FROM (
      SELECT *,
        true AND (hc_11 LIKE '\001a%' AND NOT hc_12 LIKE '%\002%' AND NOT (hc_11 LIKE '%"%' AND hc_11 RLIKE <pattern f6a5479be8c5537a>)) AS hc_13
      FROM (
        SELECT *,
          concat_ws('\001a', sort_array(split(hc_11, '\001a'))) AS hc_12
        FROM (
          SELECT *,
            if(instr(hc_10, '\\') = 0, hc_10, get_json_object(concat('{"s":"', if(hc_10 LIKE '%"%', regexp_replace(hc_10, <pattern bb22c71093a543de>, '$1\\\\$2$3$3'), hc_10), '"}'), '$.s')) AS hc_11
          FROM (
            SELECT *,
              hc_9 AS hc_10
            FROM (
              SELECT *,
                hc_8 AS hc_9
              FROM (
                SELECT *,
                  regexp_replace(coalesce(if(hc_7 LIKE '[%' OR hc_7 LIKE '%: %', regexp_replace(hc_7, '\\G((?:[^"\\s]++|"[^"\\\\]*+(?:\\\\.[^"\\\\]*+)*+")*+)\\s++', '$1'), hc_7), 'null'), <pattern 6a23446e93fd19b3>, '\001a$2$1\001A$3$4$5') AS hc_8
                FROM (
                  SELECT *,
                    if(hc_5 IS NOT NULL AND (hc_4[0] = '<>'), CASE WHEN NOT (hc_6[0] = '<>') THEN '' WHEN hc_6[1] = '"' THEN concat('"', hc_6[2], '"') WHEN hc_6[1] <> '' THEN hc_6[1] END, CASE WHEN NOT (hc_4[0] = '<>') THEN '' WHEN hc_4[1] = '"' THEN concat('"', hc_4[2], '"') WHEN hc_4[1] <> '' THEN hc_4[1] END) AS hc_7
                  FROM (
                    SELECT *,
                      split(regexp_replace(CASE WHEN hc_5 IS NULL THEN '' WHEN length(CAST(hc_5 AS BINARY)) <= 67108864 THEN hc_5 ELSE '?' END, <pattern fcfffe6d24de6bb3>, '<$14>\003$1$3$4$5\003$2'), '\003') AS hc_6,
                      hc_15 AS hc_16
                    FROM (
                      SELECT *,
                        if(hc_4[1] = '"' AND hc_4[2] RLIKE '\\A *+\\{', if(instr(hc_4[2], '\\') = 0, hc_4[2], get_json_object(concat('{"s":"', hc_4[2], '"}'), '$.s')), NULL) AS hc_5,
                        if(true OR NOT true, abs(CAST(hash(hc_3) AS BIGINT) % 8192), NULL) AS hc_15
                      FROM (
                        SELECT *,
                          regexp_replace(CAST(hc_2 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3,
                          split(regexp_replace(CASE WHEN hc_1 IS NULL THEN '' WHEN length(CAST(hc_1 AS BINARY)) <= 67108864 THEN hc_1 ELSE '?' END, <pattern fcfffe6d24de6bb3>, '<$14>\003$1$3$4$5\003$2'), '\003') AS hc_4
                        FROM (
                          SELECT CAST(`j` AS STRING) AS hc_1,
                            `id` AS hc_2
                          FROM `ods`.`log`
                        ) layer0
                        WHERE rand() >= 0
                      ) layer1
                      WHERE rand() >= 0
                    ) layer2
                    WHERE rand() >= 0
                  ) layer3 LATERAL VIEW explode(array(hc_16)) hc_17_items AS hc_17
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
  GROUP BY hc_17
) grouped;

SELECT sum(rows_0),
  concat_ws(' ', collect_list(concat_ws(',', CAST(coalesce(bucket_1, -1L) AS STRING), CAST(rows_0 AS STRING), CAST(rows_0 AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(0L AS STRING), CAST(coalesce(sum_2, 0L) AS STRING), CAST(0L AS STRING))))
FROM (
  SELECT count(*) AS rows_0,
    hc_11 AS bucket_1,
    sum(hc_10) AS sum_2
  FROM (
    SELECT *,
      CAST(conv(substr(md5(concat(concat(if(hc_2 IS NULL, '-', concat(length(hc_2), ':', hc_2))), hc_9)), 1, 15), 16, 10) AS BIGINT) AS hc_10
    FROM (
      SELECT *,
        hc_8 AS hc_9
      FROM (
        SELECT *,
          concat_ws('\001a', sort_array(split(hc_7, '\001a'))) AS hc_8
        FROM (
          SELECT *,
            hc_6 AS hc_7
          FROM (
            SELECT *,
              concat_ws('', if(size(hc_3) > 0, concat_ws('', '\001a', CASE WHEN hc_4[0] LIKE '%\001%' THEN '\002' WHEN hc_4[0] IS NOT NULL THEN ':' END, hc_4[0], '\001A', CASE WHEN hc_5[0] LIKE '%\001%' THEN '\002' WHEN hc_5[0] IS NOT NULL THEN ':' END, hc_5[0]), ''), if(size(hc_3) > 1, concat_ws('', '\001a', CASE WHEN hc_4[1] LIKE '%\001%' THEN '\002' WHEN hc_4[1] IS NOT NULL THEN ':' END, hc_4[1], '\001A', CASE WHEN hc_5[1] LIKE '%\001%' THEN '\002' WHEN hc_5[1] IS NOT NULL THEN ':' END, hc_5[1]), ''), if(size(hc_3) > 2, concat_ws('', '\001a', CASE WHEN hc_4[2] LIKE '%\001%' THEN '\002' WHEN hc_4[2] IS NOT NULL THEN ':' END, hc_4[2], '\001A', CASE WHEN hc_5[2] LIKE '%\001%' THEN '\002' WHEN hc_5[2] IS NOT NULL THEN ':' END, hc_5[2]), ''), if(size(hc_3) > 3, concat_ws('', '\001a', CASE WHEN hc_4[3] LIKE '%\001%' THEN '\002' WHEN hc_4[3] IS NOT NULL THEN ':' END, hc_4[3], '\001A', CASE WHEN hc_5[3] LIKE '%\001%' THEN '\002' WHEN hc_5[3] IS NOT NULL THEN ':' END, hc_5[3]), ''), if(size(hc_3) > 4, concat_ws('', '\001a', CASE WHEN hc_4[4] LIKE '%\001%' THEN '\002' WHEN hc_4[4] IS NOT NULL THEN ':' END, hc_4[4], '\001A', CASE WHEN hc_5[4] LIKE '%\001%' THEN '\002' WHEN hc_5[4] IS NOT NULL THEN ':' END, hc_5[4]), ''), if(size(hc_3) > 5, concat_ws('', '\001a', CASE WHEN hc_4[5] LIKE '%\001%' THEN '\002' WHEN hc_4[5] IS NOT NULL THEN ':' END, hc_4[5], '\001A', CASE WHEN hc_5[5] LIKE '%\001%' THEN '\002' WHEN hc_5[5] IS NOT NULL THEN ':' END, hc_5[5]), ''), if(size(hc_3) > 6, concat_ws('', '\001a', CASE WHEN hc_4[6] LIKE '%\001%' THEN '\002' WHEN hc_4[6] IS NOT NULL THEN ':' END, hc_4[6], '\001A', CASE WHEN hc_5[6] LIKE '%\001%' THEN '\002' WHEN hc_5[6] IS NOT NULL THEN ':' END, hc_5[6]), ''), if(size(hc_3) > 7, concat_ws('', '\001a', CASE WHEN hc_4[7] LIKE '%\001%' THEN '\002' WHEN hc_4[7] IS NOT NULL THEN ':' END, hc_4[7], '\001A', CASE WHEN hc_5[7] LIKE '%\001%' THEN '\002' WHEN hc_5[7] IS NOT NULL THEN ':' END, hc_5[7]), ''), if(size(hc_3) > 8, concat_ws('', if(size(hc_3) > 8, concat_ws('', '\001a', CASE WHEN hc_4[8] LIKE '%\001%' THEN '\002' WHEN hc_4[8] IS NOT NULL THEN ':' END, hc_4[8], '\001A', CASE WHEN hc_5[8] LIKE '%\001%' THEN '\002' WHEN hc_5[8] IS NOT NULL THEN ':' END, hc_5[8]), ''), if(size(hc_3) > 9, concat_ws('', '\001a', CASE WHEN hc_4[9] LIKE '%\001%' THEN '\002' WHEN hc_4[9] IS NOT NULL THEN ':' END, hc_4[9], '\001A', CASE WHEN hc_5[9] LIKE '%\001%' THEN '\002' WHEN hc_5[9] IS NOT NULL THEN ':' END, hc_5[9]), ''), if(size(hc_3) > 10, concat_ws('', '\001a', CASE WHEN hc_4[10] LIKE '%\001%' THEN '\002' WHEN hc_4[10] IS NOT NULL THEN ':' END, hc_4[10], '\001A', CASE WHEN hc_5[10] LIKE '%\001%' THEN '\002' WHEN hc_5[10] IS NOT NULL THEN ':' END, hc_5[10]), ''), if(size(hc_3) > 11, concat_ws('', '\001a', CASE WHEN hc_4[11] LIKE '%\001%' THEN '\002' WHEN hc_4[11] IS NOT NULL THEN ':' END, hc_4[11], '\001A', CASE WHEN hc_5[11] LIKE '%\001%' THEN '\002' WHEN hc_5[11] IS NOT NULL THEN ':' END, hc_5[11]), ''), if(size(hc_3) > 12, concat_ws('', '\001a', CASE WHEN hc_4[12] LIKE '%\001%' THEN '\002' WHEN hc_4[12] IS NOT NULL THEN ':' END, hc_4[12], '\001A', CASE WHEN hc_5[12] LIKE '%\001%' THEN '\002' WHEN hc_5[12] IS NOT NULL THEN ':' END, hc_5[12]), ''), if(size(hc_3) > 13, concat_ws('', '\001a', CASE WHEN hc_4[13] LIKE '%\001%' THEN '\002' WHEN hc_4[13] IS NOT NULL THEN ':' END, hc_4[13], '\001A', CASE WHEN hc_5[13] LIKE '%\001%' THEN '\002' WHEN hc_5[13] IS NOT NULL THEN ':' END, hc_5[13]), ''), if(size(hc_3) > 14, concat_ws('', '\001a', CASE WHEN hc_4[14] LIKE '%\001%' THEN '\002' WHEN hc_4[14] IS NOT NULL THEN ':' END, hc_4[14], '\001A', CASE WHEN hc_5[14] LIKE '%\001%' THEN '\002' WHEN hc_5[14] IS NOT NULL THEN ':' END, hc_5[14]), ''), if(size(hc_3) > 15, concat_ws('', '\001a', CASE WHEN hc_4[15] LIKE '%\001%' THEN '\002' WHEN hc_4[15] IS NOT NULL THEN ':' END, hc_4[15], '\001A', CASE WHEN hc_5[15] LIKE '%\001%' THEN '\002' WHEN hc_5[15] IS NOT NULL THEN ':' END, hc_5[15]), '')), ''), if(size(hc_3) > 16, concat_ws('', if(size(hc_3) > 16, concat_ws('', '\001a', CASE WHEN hc_4[16] LIKE '%\001%' THEN '\002' WHEN hc_4[16] IS NOT NULL THEN ':' END, hc_4[16], '\001A', CASE WHEN hc_5[16] LIKE '%\001%' THEN '\002' WHEN hc_5[16] IS NOT NULL THEN ':' END, hc_5[16]), ''), if(size(hc_3) > 17, concat_ws('', '\001a', CASE WHEN hc_4[17] LIKE '%\001%' THEN '\002' WHEN hc_4[17] IS NOT NULL THEN ':' END, hc_4[17], '\001A', CASE WHEN hc_5[17] LIKE '%\001%' THEN '\002' WHEN hc_5[17] IS NOT NULL THEN ':' END, hc_5[17]), ''), if(size(hc_3) > 18, concat_ws('', '\001a', CASE WHEN hc_4[18] LIKE '%\001%' THEN '\002' WHEN hc_4[18] IS NOT NULL THEN ':' END, hc_4[18], '\001A', CASE WHEN hc_5[18] LIKE '%\001%' THEN '\002' WHEN hc_5[18] IS NOT NULL THEN ':' END, hc_5[18]), ''), if(size(hc_3) > 19, concat_ws('', '\001a', CASE WHEN hc_4[19] LIKE '%\001%' THEN '\002' WHEN hc_4[19] IS NOT NULL THEN ':' END, hc_4[19], '\001A', CASE WHEN hc_5[19] LIKE '%\001%' THEN '\002' WHEN hc_5[19] IS NOT NULL THEN ':' END, hc_5[19]), ''), if(size(hc_3) > 20, concat_ws('', '\001a', CASE WHEN hc_4[20] LIKE '%\001%' THEN '\002' WHEN hc_4[20] IS NOT NULL THEN ':' END, hc_4[20], '\001A', CASE WHEN hc_5[20] LIKE '%\001%' THEN '\002' WHEN hc_5[20] IS NOT NULL THEN ':' END, hc_5[20]), ''), if(size(hc_3) > 21, concat_ws('', '\001a', CASE WHEN hc_4[21] LIKE '%\001%' THEN '\002' WHEN hc_4[21] IS NOT NULL THEN ':' END, hc_4[21], '\001A', CASE WHEN hc_5[21] LIKE '%\001%' THEN '\002' WHEN hc_5[21] IS NOT NULL THEN ':' END, hc_5[21]), ''), if(size(hc_3) > 22, concat_ws('', '\001a', CASE WHEN hc_4[22] LIKE '%\001%' THEN '\002' WHEN hc_4[22] IS NOT NULL THEN ':' END, hc_4[22], '\001A', CASE WHEN hc_5[22] LIKE '%\001%' THEN '\002' WHEN hc_5[22] IS NOT NULL THEN ':' END, hc_5[22]), ''), if(size(hc_3) > 23, concat_ws('', '\001a', CASE WHEN hc_4[23] LIKE '%\001%' THEN '\002' WHEN hc_4[23] IS NOT NULL THEN ':' END, hc_4[23], '\001A', CASE WHEN hc_5[23] LIKE '%\001%' THEN '\002' WHEN hc_5[23] IS NOT NULL THEN ':' END, hc_5[23]), ''), if(size(hc_3) > 24, concat_ws('', '\001a', CASE WHEN hc_4[24] LIKE '%\001%' THEN '\002' WHEN hc_4[24] IS NOT NULL THEN ':' END, hc_4[24], '\001A', CASE WHEN hc_5[24] LIKE '%\001%' THEN '\002' WHEN hc_5[24] IS NOT NULL THEN ':' END, hc_5[24]), ''), if(size(hc_3) > 25, concat_ws('', '\001a', CASE WHEN hc_4[25] LIKE '%\001%' THEN '\002' WHEN hc_4[25] IS NOT NULL THEN ':' END, hc_4[25], '\001A', CASE WHEN hc_5[25] LIKE '%\001%' THEN '\002' WHEN hc_5[25] IS NOT NULL THEN ':' END, hc_5[25]), ''), if(size(hc_3) > 26, concat_ws('', '\001a', CASE WHEN hc_4[26] LIKE '%\001%' THEN '\002' WHEN hc_4[26] IS NOT NULL THEN ':' END, hc_4[26], '\001A', CASE WHEN hc_5[26] LIKE '%\001%' THEN '\002' WHEN hc_5[26] IS NOT NULL THEN ':' END, hc_5[26]), ''), if(size(hc_3) > 27, concat_ws('', '\001a', CASE WHEN hc_4[27] LIKE '%\001%' THEN '\002' WHEN hc_4[27] IS NOT NULL THEN ':' END, hc_4[27], '\001A', CASE WHEN hc_5[27] LIKE '%\001%' THEN '\002' WHEN hc_5[27] IS NOT NULL THEN ':' END, hc_5[27]), ''), if(size(hc_3) > 28, concat_ws('', '\001a', CASE WHEN hc_4[28] LIKE '%\001%' THEN '\002' WHEN hc_4[28] IS NOT NULL THEN ':' END, hc_4[28], '\001A', CASE WHEN hc_5[28] LIKE '%\001%' THEN '\002' WHEN hc_5[28] IS NOT NULL THEN ':' END, hc_5[28]), ''), if(size(hc_3) > 29, concat_ws('', '\001a', CASE WHEN hc_4[29] LIKE '%\001%' THEN '\002' WHEN hc_4[29] IS NOT NULL THEN ':' END, hc_4[29], '\001A', CASE WHEN hc_5[29] LIKE '%\001%' THEN '\002' WHEN hc_5[29] IS NOT NULL THEN ':' END, hc_5[29]), ''), if(size(hc_3) > 30, concat_ws('', '\001a', CASE WHEN hc_4[30] LIKE '%\001%' THEN '\002' WHEN hc_4[30] IS NOT NULL THEN ':' END, hc_4[30], '\001A', CASE WHEN hc_5[30] LIKE '%\001%' THEN '\002' WHEN hc_5[30] IS NOT NULL THEN ':' END, hc_5[30]), ''), if(size(hc_3) > 31, concat_ws('', '\001a', CASE WHEN hc_4[31] LIKE '%\001%' THEN '\002' WHEN hc_4[31] IS NOT NULL THEN ':' END, hc_4[31], '\001A', CASE WHEN hc_5[31] LIKE '%\001%' THEN '\002' WHEN hc_5[31] IS NOT NULL THEN ':' END, hc_5[31]), '')), ''), if(size(hc_3) > 32, concat_ws('', if(size(hc_3) > 32, concat_ws('', '\001a', CASE WHEN hc_4[32] LIKE '%\001%' THEN '\002' WHEN hc_4[32] IS NOT NULL THEN ':' END, hc_4[32], '\001A', CASE WHEN hc_5[32] LIKE '%\001%' THEN '\002' WHEN hc_5[32] IS NOT NULL THEN ':' END, hc_5[32]), ''), if(size(hc_3) > 33, concat_ws('', '\001a', CASE WHEN hc_4[33] LIKE '%\001%' THEN '\002' WHEN hc_4[33] IS NOT NULL THEN ':' END, hc_4[33], '\001A', CASE WHEN hc_5[33] LIKE '%\001%' THEN '\002' WHEN hc_5[33] IS NOT NULL THEN ':' END, hc_5[33]), ''), if(size(hc_3) > 34, concat_ws('', '\001a', CASE WHEN hc_4[34] LIKE '%\001%' THEN '\002' WHEN hc_4[34] IS NOT NULL THEN ':' END, hc_4[34], '\001A', CASE WHEN hc_5[34] LIKE '%\001%' THEN '\002' WHEN hc_5[34] IS NOT NULL THEN ':' END, hc_5[34]), ''), if(size(hc_3) > 35, concat_ws('', '\001a', CASE WHEN hc_4[35] LIKE '%\001%' THEN '\002' WHEN hc_4[35] IS NOT NULL THEN ':' END, hc_4[35], '\001A', CASE WHEN hc_5[35] LIKE '%\001%' THEN '\002' WHEN hc_5[35] IS NOT NULL THEN ':' END, hc_5[35]), ''), if(size(hc_3) > 36, concat_ws('', '\001a', CASE WHEN hc_4[36] LIKE '%\001%' THEN '\002' WHEN hc_4[36] IS NOT NULL THEN ':' END, hc_4[36], '\001A', CASE WHEN hc_5[36] LIKE '%\001%' THEN '\002' WHEN hc_5[36] IS NOT NULL THEN ':' END, hc_5[36]), ''), if(size(hc_3) > 37, concat_ws('', '\001a', CASE WHEN hc_4[37] LIKE '%\001%' THEN '\002' WHEN hc_4[37] IS NOT NULL THEN ':' END, hc_4[37], '\001A', CASE WHEN hc_5[37] LIKE '%\001%' THEN '\002' WHEN hc_5[37] IS NOT NULL THEN ':' END, hc_5[37]), ''), if(size(hc_3) > 38, concat_ws('', '\001a', CASE WHEN hc_4[38] LIKE '%\001%' THEN '\002' WHEN hc_4[38] IS NOT NULL THEN ':' END, hc_4[38], '\001A', CASE WHEN hc_5[38] LIKE '%\001%' THEN '\002' WHEN hc_5[38] IS NOT NULL THEN ':' END, hc_5[38]), ''), if(size(hc_3) > 39, concat_ws('', '\001a', CASE WHEN hc_4[39] LIKE '%\001%' THEN '\002' WHEN hc_4[39] IS NOT NULL THEN ':' END, hc_4[39], '\001A', CASE WHEN hc_5[39] LIKE '%\001%' THEN '\002' WHEN hc_5[39] IS NOT NULL THEN ':' END, hc_5[39]), ''), if(size(hc_3) > 40, concat_ws('', '\001a', CASE WHEN hc_4[40] LIKE '%\001%' THEN '\002' WHEN hc_4[40] IS NOT NULL THEN ':' END, hc_4[40], '\001A', CASE WHEN hc_5[40] LIKE '%\001%' THEN '\002' WHEN hc_5[40] IS NOT NULL THEN ':' END, hc_5[40]), ''), if(size(hc_3) > 41, concat_ws('', '\001a', CASE WHEN hc_4[41] LIKE '%\001%' THEN '\002' WHEN hc_4[41] IS NOT NULL THEN ':' END, hc_4[41], '\001A', CASE WHEN hc_5[41] LIKE '%\001%' THEN '\002' WHEN hc_5[41] IS NOT NULL THEN ':' END, hc_5[41]), ''), if(size(hc_3) > 42, concat_ws('', '\001a', CASE WHEN hc_4[42] LIKE '%\001%' THEN '\002' WHEN hc_4[42] IS NOT NULL THEN ':' END, hc_4[42], '\001A', CASE WHEN hc_5[42] LIKE '%\001%' THEN '\002' WHEN hc_5[42] IS NOT NULL THEN ':' END, hc_5[42]), ''), if(size(hc_3) > 43, concat_ws('', '\001a', CASE WHEN hc_4[43] LIKE '%\001%' THEN '\002' WHEN hc_4[43] IS NOT NULL THEN ':' END, hc_4[43], '\001A', CASE WHEN hc_5[43] LIKE '%\001%' THEN '\002' WHEN hc_5[43] IS NOT NULL THEN ':' END, hc_5[43]), ''), if(size(hc_3) > 44, concat_ws('', '\001a', CASE WHEN hc_4[44] LIKE '%\001%' THEN '\002' WHEN hc_4[44] IS NOT NULL THEN ':' END, hc_4[44], '\001A', CASE WHEN hc_5[44] LIKE '%\001%' THEN '\002' WHEN hc_5[44] IS NOT NULL THEN ':' END, hc_5[44]), ''), if(size(hc_3) > 45, concat_ws('', '\001a', CASE WHEN hc_4[45] LIKE '%\001%' THEN '\002' WHEN hc_4[45] IS NOT NULL THEN ':' END, hc_4[45], '\001A', CASE WHEN hc_5[45] LIKE '%\001%' THEN '\002' WHEN hc_5[45] IS NOT NULL THEN ':' END, hc_5[45]), ''), if(size(hc_3) > 46, concat_ws('', '\001a', CASE WHEN hc_4[46] LIKE '%\001%' THEN '\002' WHEN hc_4[46] IS NOT NULL THEN ':' END, hc_4[46], '\001A', CASE WHEN hc_5[46] LIKE '%\001%' THEN '\002' WHEN hc_5[46] IS NOT NULL THEN ':' END, hc_5[46]), ''), if(size(hc_3) > 47, concat_ws('', '\001a', CASE WHEN hc_4[47] LIKE '%\001%' THEN '\002' WHEN hc_4[47] IS NOT NULL THEN ':' END, hc_4[47], '\001A', CASE WHEN hc_5[47] LIKE '%\001%' THEN '\002' WHEN hc_5[47] IS NOT NULL THEN ':' END, hc_5[47]), ''), if(size(hc_3) > 48, concat_ws('', '\001a', CASE WHEN hc_4[48] LIKE '%\001%' THEN '\002' WHEN hc_4[48] IS NOT NULL THEN ':' END, hc_4[48], '\001A', CASE WHEN hc_5[48] LIKE '%\001%' THEN '\002' WHEN hc_5[48] IS NOT NULL THEN ':' END, hc_5[48]), ''), if(size(hc_3) > 49, concat_ws('', '\001a', CASE WHEN hc_4[49] LIKE '%\001%' THEN '\002' WHEN hc_4[49] IS NOT NULL THEN ':' END, hc_4[49], '\001A', CASE WHEN hc_5[49] LIKE '%\001%' THEN '\002' WHEN hc_5[49] IS NOT NULL THEN ':' END, hc_5[49]), ''), if(size(hc_3) > 50, concat_ws('', '\001a', CASE WHEN hc_4[50] LIKE '%\001%' THEN '\002' WHEN hc_4[50] IS NOT NULL THEN ':' END, hc_4[50], '\001A', CASE WHEN hc_5[50] LIKE '%\001%' THEN '\002' WHEN hc_5[50] IS NOT NULL THEN ':' END, hc_5[50]), ''), if(size(hc_3) > 51, concat_ws('', '\001a', CASE WHEN hc_4[51] LIKE '%\001%' THEN '\002' WHEN hc_4[51] IS NOT NULL THEN ':' END, hc_4[51], '\001A', CASE WHEN hc_5[51] LIKE '%\001%' THEN '\002' WHEN hc_5[51] IS NOT NULL THEN ':' END, hc_5[51]), ''), if(size(hc_3) > 52, concat_ws('', '\001a', CASE WHEN hc_4[52] LIKE '%\001%' THEN '\002' WHEN hc_4[52] IS NOT NULL THEN ':' END, hc_4[52], '\001A', CASE WHEN hc_5[52] LIKE '%\001%' THEN '\002' WHEN hc_5[52] IS NOT NULL THEN ':' END, hc_5[52]), ''), if(size(hc_3) > 53, concat_ws('', '\001a', CASE WHEN hc_4[53] LIKE '%\001%' THEN '\002' WHEN hc_4[53] IS NOT NULL THEN ':' END, hc_4[53], '\001A', CASE WHEN hc_5[53] LIKE '%\001%' THEN '\002' WHEN hc_5[53] IS NOT NULL THEN ':' END, hc_5[53]), ''), if(size(hc_3) > 54, concat_ws('', '\001a', CASE WHEN hc_4[54] LIKE '%\001%' THEN '\002' WHEN hc_4[54] IS NOT NULL THEN ':' END, hc_4[54], '\001A', CASE WHEN hc_5[54] LIKE '%\001%' THEN '\002' WHEN hc_5[54] IS NOT NULL THEN ':' END, hc_5[54]), ''), if(size(hc_3) > 55, concat_ws('', '\001a', CASE WHEN hc_4[55] LIKE '%\001%' THEN '\002' WHEN hc_4[55] IS NOT NULL THEN ':' END, hc_4[55], '\001A', CASE WHEN hc_5[55] LIKE '%\001%' THEN '\002' WHEN hc_5[55] IS NOT NULL THEN ':' END, hc_5[55]), ''), if(size(hc_3) > 56, concat_ws('', '\001a', CASE WHEN hc_4[56] LIKE '%\001%' THEN '\002' WHEN hc_4[56] IS NOT NULL THEN ':' END, hc_4[56], '\001A', CASE WHEN hc_5[56] LIKE '%\001%' THEN '\002' WHEN hc_5[56] IS NOT NULL THEN ':' END, hc_5[56]), ''), if(size(hc_3) > 57, concat_ws('', '\001a', CASE WHEN hc_4[57] LIKE '%\001%' THEN '\002' WHEN hc_4[57] IS NOT NULL THEN ':' END, hc_4[57], '\001A', CASE WHEN hc_5[57] LIKE '%\001%' THEN '\002' WHEN hc_5[57] IS NOT NULL THEN ':' END, hc_5[57]), ''), if(size(hc_3) > 58, concat_ws('', '\001a', CASE WHEN hc_4[58] LIKE '%\001%' THEN '\002' WHEN hc_4[58] IS NOT NULL THEN ':' END, hc_4[58], '\001A', CASE WHEN hc_5[58] LIKE '%\001%' THEN '\002' WHEN hc_5[58] IS NOT NULL THEN ':' END, hc_5[58]), ''), if(size(hc_3) > 59, concat_ws('', '\001a', CASE WHEN hc_4[59] LIKE '%\001%' THEN '\002' WHEN hc_4[59] IS NOT NULL THEN ':' END, hc_4[59], '\001A', CASE WHEN hc_5[59] LIKE '%\001%' THEN '\002' WHEN hc_5[59] IS NOT NULL THEN ':' END, hc_5[59]), ''), if(size(hc_3) > 60, concat_ws('', '\001a', CASE WHEN hc_4[60] LIKE '%\001%' THEN '\002' WHEN hc_4[60] IS NOT NULL THEN ':' END, hc_4[60], '\001A', CASE WHEN hc_5[60] LIKE '%\001%' THEN '\002' WHEN hc_5[60] IS NOT NULL THEN ':' END, hc_5[60]), ''), if(size(hc_3) > 61, concat_ws('', '\001a', CASE WHEN hc_4[61] LIKE '%\001%' THEN '\002' WHEN hc_4[61] IS NOT NULL THEN ':' END, hc_4[61], '\001A', CASE WHEN hc_5[61] LIKE '%\001%' THEN '\002' WHEN hc_5[61] IS NOT NULL THEN ':' END, hc_5[61]), ''), if(size(hc_3) > 62, concat_ws('', '\001a', CASE WHEN hc_4[62] LIKE '%\001%' THEN '\002' WHEN hc_4[62] IS NOT NULL THEN ':' END, hc_4[62], '\001A', CASE WHEN hc_5[62] LIKE '%\001%' THEN '\002' WHEN hc_5[62] IS NOT NULL THEN ':' END, hc_5[62]), ''), if(size(hc_3) > 63, concat_ws('', '\001a', CASE WHEN hc_4[63] LIKE '%\001%' THEN '\002' WHEN hc_4[63] IS NOT NULL THEN ':' END, hc_4[63], '\001A', CASE WHEN hc_5[63] LIKE '%\001%' THEN '\002' WHEN hc_5[63] IS NOT NULL THEN ':' END, hc_5[63]), '')), ''), if(size(hc_3) > 64, concat_ws('', if(size(hc_3) > 64, concat_ws('', '\001a', CASE WHEN hc_4[64] LIKE '%\001%' THEN '\002' WHEN hc_4[64] IS NOT NULL THEN ':' END, hc_4[64], '\001A', CASE WHEN hc_5[64] LIKE '%\001%' THEN '\002' WHEN hc_5[64] IS NOT NULL THEN ':' END, hc_5[64]), ''), if(size(hc_3) > 65, concat_ws('', '\001a', CASE WHEN hc_4[65] LIKE '%\001%' THEN '\002' WHEN hc_4[65] IS NOT NULL THEN ':' END, hc_4[65], '\001A', CASE WHEN hc_5[65] LIKE '%\001%' THEN '\002' WHEN hc_5[65] IS NOT NULL THEN ':' END, hc_5[65]), ''), if(size(hc_3) > 66, concat_ws('', '\001a', CASE WHEN hc_4[66] LIKE '%\001%' THEN '\002' WHEN hc_4[66] IS NOT NULL THEN ':' END, hc_4[66], '\001A', CASE WHEN hc_5[66] LIKE '%\001%' THEN '\002' WHEN hc_5[66] IS NOT NULL THEN ':' END, hc_5[66]), ''), if(size(hc_3) > 67, concat_ws('', '\001a', CASE WHEN hc_4[67] LIKE '%\001%' THEN '\002' WHEN hc_4[67] IS NOT NULL THEN ':' END, hc_4[67], '\001A', CASE WHEN hc_5[67] LIKE '%\001%' THEN '\002' WHEN hc_5[67] IS NOT NULL THEN ':' END, hc_5[67]), ''), if(size(hc_3) > 68, concat_ws('', '\001a', CASE WHEN hc_4[68] LIKE '%\001%' THEN '\002' WHEN hc_4[68] IS NOT NULL THEN ':' END, hc_4[68], '\001A', CASE WHEN hc_5[68] LIKE '%\001%' THEN '\002' WHEN hc_5[68] IS NOT NULL THEN ':' END, hc_5[68]), ''), if(size(hc_3) > 69, concat_ws('', '\001a', CASE WHEN hc_4[69] LIKE '%\001%' THEN '\002' WHEN hc_4[69] IS NOT NULL THEN ':' END, hc_4[69], '\001A', CASE WHEN hc_5[69] LIKE '%\001%' THEN '\002' WHEN hc_5[69] IS NOT NULL THEN ':' END, hc_5[69]), ''), if(size(hc_3) > 70, concat_ws('', '\001a', CASE WHEN hc_4[70] LIKE '%\001%' THEN '\002' WHEN hc_4[70] IS NOT NULL THEN ':' END, hc_4[70], '\001A', CASE WHEN hc_5[70] LIKE '%\001%' THEN '\002' WHEN hc_5[70] IS NOT NULL THEN ':' END, hc_5[70]), ''), if(size(hc_3) > 71, concat_ws('', '\001a', CASE WHEN hc_4[71] LIKE '%\001%' THEN '\002' WHEN hc_4[71] IS NOT NULL THEN ':' END, hc_4[71], '\001A', CASE WHEN hc_5[71] LIKE '%\001%' THEN '\002' WHEN hc_5[71] IS NOT NULL THEN ':' END, hc_5[71]), ''), if(size(hc_3) > 72, concat_ws('', '\001a', CASE WHEN hc_4[72] LIKE '%\001%' THEN '\002' WHEN hc_4[72] IS NOT NULL THEN ':' END, hc_4[72], '\001A', CASE WHEN hc_5[72] LIKE '%\001%' THEN '\002' WHEN hc_5[72] IS NOT NULL THEN ':' END, hc_5[72]), ''), if(size(hc_3) > 73, concat_ws('', '\001a', CASE WHEN hc_4[73] LIKE '%\001%' THEN '\002' WHEN hc_4[73] IS NOT NULL THEN ':' END, hc_4[73], '\001A', CASE WHEN hc_5[73] LIKE '%\001%' THEN '\002' WHEN hc_5[73] IS NOT NULL THEN ':' END, hc_5[73]), ''), if(size(hc_3) > 74, concat_ws('', '\001a', CASE WHEN hc_4[74] LIKE '%\001%' THEN '\002' WHEN hc_4[74] IS NOT NULL THEN ':' END, hc_4[74], '\001A', CASE WHEN hc_5[74] LIKE '%\001%' THEN '\002' WHEN hc_5[74] IS NOT NULL THEN ':' END, hc_5[74]), ''), if(size(hc_3) > 75, concat_ws('', '\001a', CASE WHEN hc_4[75] LIKE '%\001%' THEN '\002' WHEN hc_4[75] IS NOT NULL THEN ':' END, hc_4[75], '\001A', CASE WHEN hc_5[75] LIKE '%\001%' THEN '\002' WHEN hc_5[75] IS NOT NULL THEN ':' END, hc_5[75]), ''), if(size(hc_3) > 76, concat_ws('', '\001a', CASE WHEN hc_4[76] LIKE '%\001%' THEN '\002' WHEN hc_4[76] IS NOT NULL THEN ':' END, hc_4[76], '\001A', CASE WHEN hc_5[76] LIKE '%\001%' THEN '\002' WHEN hc_5[76] IS NOT NULL THEN ':' END, hc_5[76]), ''), if(size(hc_3) > 77, concat_ws('', '\001a', CASE WHEN hc_4[77] LIKE '%\001%' THEN '\002' WHEN hc_4[77] IS NOT NULL THEN ':' END, hc_4[77], '\001A', CASE WHEN hc_5[77] LIKE '%\001%' THEN '\002' WHEN hc_5[77] IS NOT NULL THEN ':' END, hc_5[77]), ''), if(size(hc_3) > 78, concat_ws('', '\001a', CASE WHEN hc_4[78] LIKE '%\001%' THEN '\002' WHEN hc_4[78] IS NOT NULL THEN ':' END, hc_4[78], '\001A', CASE WHEN hc_5[78] LIKE '%\001%' THEN '\002' WHEN hc_5[78] IS NOT NULL THEN ':' END, hc_5[78]), ''), if(size(hc_3) > 79, concat_ws('', '\001a', CASE WHEN hc_4[79] LIKE '%\001%' THEN '\002' WHEN hc_4[79] IS NOT NULL THEN ':' END, hc_4[79], '\001A', CASE WHEN hc_5[79] LIKE '%\001%' THEN '\002' WHEN hc_5[79] IS NOT NULL THEN ':' END, hc_5[79]), ''), if(size(hc_3) > 80, concat_ws('', '\001a', CASE WHEN hc_4[80] LIKE '%\001%' THEN '\002' WHEN hc_4[80] IS NOT NULL THEN ':' END, hc_4[80], '\001A', CASE WHEN hc_5[80] LIKE '%\001%' THEN '\002' WHEN hc_5[80] IS NOT NULL THEN ':' END, hc_5[80]), ''), if(size(hc_3) > 81, concat_ws('', '\001a', CASE WHEN hc_4[81] LIKE '%\001%' THEN '\002' WHEN hc_4[81] IS NOT NULL THEN ':' END, hc_4[81], '\001A', CASE WHEN hc_5[81] LIKE '%\001%' THEN '\002' WHEN hc_5[81] IS NOT NULL THEN ':' END, hc_5[81]), ''), if(size(hc_3) > 82, concat_ws('', '\001a', CASE WHEN hc_4[82] LIKE '%\001%' THEN '\002' WHEN hc_4[82] IS NOT NULL THEN ':' END, hc_4[82], '\001A', CASE WHEN hc_5[82] LIKE '%\001%' THEN '\002' WHEN hc_5[82] IS NOT NULL THEN ':' END, hc_5[82]), ''), if(size(hc_3) > 83, concat_ws('', '\001a', CASE WHEN hc_4[83] LIKE '%\001%' THEN '\002' WHEN hc_4[83] IS NOT NULL THEN ':' END, hc_4[83], '\001A', CASE WHEN hc_5[83] LIKE '%\001%' THEN '\002' WHEN hc_5[83] IS NOT NULL THEN ':' END, hc_5[83]), ''), if(size(hc_3) > 84, concat_ws('', '\001a', CASE WHEN hc_4[84] LIKE '%\001%' THEN '\002' WHEN hc_4[84] IS NOT NULL THEN ':' END, hc_4[84], '\001A', CASE WHEN hc_5[84] LIKE '%\001%' THEN '\002' WHEN hc_5[84] IS NOT NULL THEN ':' END, hc_5[84]), ''), if(size(hc_3) > 85, concat_ws('', '\001a', CASE WHEN hc_4[85] LIKE '%\001%' THEN '\002' WHEN hc_4[85] IS NOT NULL THEN ':' END, hc_4[85], '\001A', CASE WHEN hc_5[85] LIKE '%\001%' THEN '\002' WHEN hc_5[85] IS NOT NULL THEN ':' END, hc_5[85]), ''), if(size(hc_3) > 86, concat_ws('', '\001a', CASE WHEN hc_4[86] LIKE '%\001%' THEN '\002' WHEN hc_4[86] IS NOT NULL THEN ':' END, hc_4[86], '\001A', CASE WHEN hc_5[86] LIKE '%\001%' THEN '\002' WHEN hc_5[86] IS NOT NULL THEN ':' END, hc_5[86]), ''), if(size(hc_3) > 87, concat_ws('', '\001a', CASE WHEN hc_4[87] LIKE '%\001%' THEN '\002' WHEN hc_4[87] IS NOT NULL THEN ':' END, hc_4[87], '\001A', CASE WHEN hc_5[87] LIKE '%\001%' THEN '\002' WHEN hc_5[87] IS NOT NULL THEN ':' END, hc_5[87]), ''), if(size(hc_3) > 88, concat_ws('', '\001a', CASE WHEN hc_4[88] LIKE '%\001%' THEN '\002' WHEN hc_4[88] IS NOT NULL THEN ':' END, hc_4[88], '\001A', CASE WHEN hc_5[88] LIKE '%\001%' THEN '\002' WHEN hc_5[88] IS NOT NULL THEN ':' END, hc_5[88]), ''), if(size(hc_3) > 89, concat_ws('', '\001a', CASE WHEN hc_4[89] LIKE '%\001%' THEN '\002' WHEN hc_4[89] IS NOT NULL THEN ':' END, hc_4[89], '\001A', CASE WHEN hc_5[89] LIKE '%\001%' THEN '\002' WHEN hc_5[89] IS NOT NULL THEN ':' END, hc_5[89]), ''), if(size(hc_3) > 90, concat_ws('', '\001a', CASE WHEN hc_4[90] LIKE '%\001%' THEN '\002' WHEN hc_4[90] IS NOT NULL THEN ':' END, hc_4[90], '\001A', CASE WHEN hc_5[90] LIKE '%\001%' THEN '\002' WHEN hc_5[90] IS NOT NULL THEN ':' END, hc_5[90]), ''), if(size(hc_3) > 91, concat_ws('', '\001a', CASE WHEN hc_4[91] LIKE '%\001%' THEN '\002' WHEN hc_4[91] IS NOT NULL THEN ':' END, hc_4[91], '\001A', CASE WHEN hc_5[91] LIKE '%\001%' THEN '\002' WHEN hc_5[91] IS NOT NULL THEN ':' END, hc_5[91]), ''), if(size(hc_3) > 92, concat_ws('', '\001a', CASE WHEN hc_4[92] LIKE '%\001%' THEN '\002' WHEN hc_4[92] IS NOT NULL THEN ':' END, hc_4[92], '\001A', CASE WHEN hc_5[92] LIKE '%\001%' THEN '\002' WHEN hc_5[92] IS NOT NULL THEN ':' END, hc_5[92]), ''), if(size(hc_3) > 93, concat_ws('', '\001a', CASE WHEN hc_4[93] LIKE '%\001%' THEN '\002' WHEN hc_4[93] IS NOT NULL THEN ':' END, hc_4[93], '\001A', CASE WHEN hc_5[93] LIKE '%\001%' THEN '\002' WHEN hc_5[93] IS NOT NULL THEN ':' END, hc_5[93]), ''), if(size(hc_3) > 94, concat_ws('', '\001a', CASE WHEN hc_4[94] LIKE '%\001%' THEN '\002' WHEN hc_4[94] IS NOT NULL THEN ':' END, hc_4[94], '\001A', CASE WHEN hc_5[94] LIKE '%\001%' THEN '\002' WHEN hc_5[94] IS NOT NULL THEN ':' END, hc_5[94]), ''), if(size(hc_3) > 95, concat_ws('', '\001a', CASE WHEN hc_4[95] LIKE '%\001%' THEN '\002' WHEN hc_4[95] IS NOT NULL THEN ':' END, hc_4[95], '\001A', CASE WHEN hc_5[95] LIKE '%\001%' THEN '\002' WHEN hc_5[95] IS NOT NULL THEN ':' END, hc_5[95]), ''), if(size(hc_3) > 96, concat_ws('', '\001a', CASE WHEN hc_4[96] LIKE '%\001%' THEN '\002' WHEN hc_4[96] IS NOT NULL THEN ':' END, hc_4[96], '\001A', CASE WHEN hc_5[96] LIKE '%\001%' THEN '\002' WHEN hc_5[96] IS NOT NULL THEN ':' END, hc_5[96]), ''), if(size(hc_3) > 97, concat_ws('', '\001a', CASE WHEN hc_4[97] LIKE '%\001%' THEN '\002' WHEN hc_4[97] IS NOT NULL THEN ':' END, hc_4[97], '\001A', CASE WHEN hc_5[97] LIKE '%\001%' THEN '\002' WHEN hc_5[97] IS NOT NULL THEN ':' END, hc_5[97]), ''), if(size(hc_3) > 98, concat_ws('', '\001a', CASE WHEN hc_4[98] LIKE '%\001%' THEN '\002' WHEN hc_4[98] IS NOT NULL THEN ':' END, hc_4[98], '\001A', CASE WHEN hc_5[98] LIKE '%\001%' THEN '\002' WHEN hc_5[98] IS NOT NULL THEN ':' END, hc_5[98]), ''), if(size(hc_3) > 99, concat_ws('', '\001a', CASE WHEN hc_4[99] LIKE '%\001%' THEN '\002' WHEN hc_4[99] IS NOT NULL THEN ':' END, hc_4[99], '\001A', CASE WHEN hc_5[99] LIKE '%\001%' THEN '\002' WHEN hc_5[99] IS NOT NULL THEN ':' END, hc_5[99]), ''), if(size(hc_3) > 100, concat_ws('', '\001a', CASE WHEN hc_4[100] LIKE '%\001%' THEN '\002' WHEN hc_4[100] IS NOT NULL THEN ':' END, hc_4[100], '\001A', CASE WHEN hc_5[100] LIKE '%\001%' THEN '\002' WHEN hc_5[100] IS NOT NULL THEN ':' END, hc_5[100]), ''), if(size(hc_3) > 101, concat_ws('', '\001a', CASE WHEN hc_4[101] LIKE '%\001%' THEN '\002' WHEN hc_4[101] IS NOT NULL THEN ':' END, hc_4[101], '\001A', CASE WHEN hc_5[101] LIKE '%\001%' THEN '\002' WHEN hc_5[101] IS NOT NULL THEN ':' END, hc_5[101]), ''), if(size(hc_3) > 102, concat_ws('', '\001a', CASE WHEN hc_4[102] LIKE '%\001%' THEN '\002' WHEN hc_4[102] IS NOT NULL THEN ':' END, hc_4[102], '\001A', CASE WHEN hc_5[102] LIKE '%\001%' THEN '\002' WHEN hc_5[102] IS NOT NULL THEN ':' END, hc_5[102]), ''), if(size(hc_3) > 103, concat_ws('', '\001a', CASE WHEN hc_4[103] LIKE '%\001%' THEN '\002' WHEN hc_4[103] IS NOT NULL THEN ':' END, hc_4[103], '\001A', CASE WHEN hc_5[103] LIKE '%\001%' THEN '\002' WHEN hc_5[103] IS NOT NULL THEN ':' END, hc_5[103]), ''), if(size(hc_3) > 104, concat_ws('', '\001a', CASE WHEN hc_4[104] LIKE '%\001%' THEN '\002' WHEN hc_4[104] IS NOT NULL THEN ':' END, hc_4[104], '\001A', CASE WHEN hc_5[104] LIKE '%\001%' THEN '\002' WHEN hc_5[104] IS NOT NULL THEN ':' END, hc_5[104]), ''), if(size(hc_3) > 105, concat_ws('', '\001a', CASE WHEN hc_4[105] LIKE '%\001%' THEN '\002' WHEN hc_4[105] IS NOT NULL THEN ':' END, hc_4[105], '\001A', CASE WHEN hc_5[105] LIKE '%\001%' THEN '\002' WHEN hc_5[105] IS NOT NULL THEN ':' END, hc_5[105]), ''), if(size(hc_3) > 106, concat_ws('', '\001a', CASE WHEN hc_4[106] LIKE '%\001%' THEN '\002' WHEN hc_4[106] IS NOT NULL THEN ':' END, hc_4[106], '\001A', CASE WHEN hc_5[106] LIKE '%\001%' THEN '\002' WHEN hc_5[106] IS NOT NULL THEN ':' END, hc_5[106]), ''), if(size(hc_3) > 107, concat_ws('', '\001a', CASE WHEN hc_4[107] LIKE '%\001%' THEN '\002' WHEN hc_4[107] IS NOT NULL THEN ':' END, hc_4[107], '\001A', CASE WHEN hc_5[107] LIKE '%\001%' THEN '\002' WHEN hc_5[107] IS NOT NULL THEN ':' END, hc_5[107]), ''), if(size(hc_3) > 108, concat_ws('', '\001a', CASE WHEN hc_4[108] LIKE '%\001%' THEN '\002' WHEN hc_4[108] IS NOT NULL THEN ':' END, hc_4[108], '\001A', CASE WHEN hc_5[108] LIKE '%\001%' THEN '\002' WHEN hc_5[108] IS NOT NULL THEN ':' END, hc_5[108]), ''), if(size(hc_3) > 109, concat_ws('', '\001a', CASE WHEN hc_4[109] LIKE '%\001%' THEN '\002' WHEN hc_4[109] IS NOT NULL THEN ':' END, hc_4[109], '\001A', CASE WHEN hc_5[109] LIKE '%\001%' THEN '\002' WHEN hc_5[109] IS NOT NULL THEN ':' END, hc_5[109]), ''), if(size(hc_3) > 110, concat_ws('', '\001a', CASE WHEN hc_4[110] LIKE '%\001%' THEN '\002' WHEN hc_4[110] IS NOT NULL THEN ':' END, hc_4[110], '\001A', CASE WHEN hc_5[110] LIKE '%\001%' THEN '\002' WHEN hc_5[110] IS NOT NULL THEN ':' END, hc_5[110]), ''), if(size(hc_3) > 111, concat_ws('', '\001a', CASE WHEN hc_4[111] LIKE '%\001%' THEN '\002' WHEN hc_4[111] IS NOT NULL THEN ':' END, hc_4[111], '\001A', CASE WHEN hc_5[111] LIKE '%\001%' THEN '\002' WHEN hc_5[111] IS NOT NULL THEN ':' END, hc_5[111]), ''), if(size(hc_3) > 112, concat_ws('', '\001a', CASE WHEN hc_4[112] LIKE '%\001%' THEN '\002' WHEN hc_4[112] IS NOT NULL THEN ':' END, hc_4[112], '\001A', CASE WHEN hc_5[112] LIKE '%\001%' THEN '\002' WHEN hc_5[112] IS NOT NULL THEN ':' END, hc_5[112]), ''), if(size(hc_3) > 113, concat_ws('', '\001a', CASE WHEN hc_4[113] LIKE '%\001%' THEN '\002' WHEN hc_4[113] IS NOT NULL THEN ':' END, hc_4[113], '\001A', CASE WHEN hc_5[113] LIKE '%\001%' THEN '\002' WHEN hc_5[113] IS NOT NULL THEN ':' END, hc_5[113]), ''), if(size(hc_3) > 114, concat_ws('', '\001a', CASE WHEN hc_4[114] LIKE '%\001%' THEN '\002' WHEN hc_4[114] IS NOT NULL THEN ':' END, hc_4[114], '\001A', CASE WHEN hc_5[114] LIKE '%\001%' THEN '\002' WHEN hc_5[114] IS NOT NULL THEN ':' END, hc_5[114]), ''), if(size(hc_3) > 115, concat_ws('', '\001a', CASE WHEN hc_4[115] LIKE '%\001%' THEN '\002' WHEN hc_4[115] IS NOT NULL THEN ':' END, hc_4[115], '\001A', CASE WHEN hc_5[115] LIKE '%\001%' THEN '\002' WHEN hc_5[115] IS NOT NULL THEN ':' END, hc_5[115]), ''), if(size(hc_3) > 116, concat_ws('', '\001a', CASE WHEN hc_4[116] LIKE '%\001%' THEN '\002' WHEN hc_4[116] IS NOT NULL THEN ':' END, hc_4[116], '\001A', CASE WHEN hc_5[116] LIKE '%\001%' THEN '\002' WHEN hc_5[116] IS NOT NULL THEN ':' END, hc_5[116]), ''), if(size(hc_3) > 117, concat_ws('', '\001a', CASE WHEN hc_4[117] LIKE '%\001%' THEN '\002' WHEN hc_4[117] IS NOT NULL THEN ':' END, hc_4[117], '\001A', CASE WHEN hc_5[117] LIKE '%\001%' THEN '\002' WHEN hc_5[117] IS NOT NULL THEN ':' END, hc_5[117]), ''), if(size(hc_3) > 118, concat_ws('', '\001a', CASE WHEN hc_4[118] LIKE '%\001%' THEN '\002' WHEN hc_4[118] IS NOT NULL THEN ':' END, hc_4[118], '\001A', CASE WHEN hc_5[118] LIKE '%\001%' THEN '\002' WHEN hc_5[118] IS NOT NULL THEN ':' END, hc_5[118]), ''), if(size(hc_3) > 119, concat_ws('', '\001a', CASE WHEN hc_4[119] LIKE '%\001%' THEN '\002' WHEN hc_4[119] IS NOT NULL THEN ':' END, hc_4[119], '\001A', CASE WHEN hc_5[119] LIKE '%\001%' THEN '\002' WHEN hc_5[119] IS NOT NULL THEN ':' END, hc_5[119]), ''), if(size(hc_3) > 120, concat_ws('', '\001a', CASE WHEN hc_4[120] LIKE '%\001%' THEN '\002' WHEN hc_4[120] IS NOT NULL THEN ':' END, hc_4[120], '\001A', CASE WHEN hc_5[120] LIKE '%\001%' THEN '\002' WHEN hc_5[120] IS NOT NULL THEN ':' END, hc_5[120]), ''), if(size(hc_3) > 121, concat_ws('', '\001a', CASE WHEN hc_4[121] LIKE '%\001%' THEN '\002' WHEN hc_4[121] IS NOT NULL THEN ':' END, hc_4[121], '\001A', CASE WHEN hc_5[121] LIKE '%\001%' THEN '\002' WHEN hc_5[121] IS NOT NULL THEN ':' END, hc_5[121]), ''), if(size(hc_3) > 122, concat_ws('', '\001a', CASE WHEN hc_4[122] LIKE '%\001%' THEN '\002' WHEN hc_4[122] IS NOT NULL THEN ':' END, hc_4[122], '\001A', CASE WHEN hc_5[122] LIKE '%\001%' THEN '\002' WHEN hc_5[122] IS NOT NULL THEN ':' END, hc_5[122]), ''), if(size(hc_3) > 123, concat_ws('', '\001a', CASE WHEN hc_4[123] LIKE '%\001%' THEN '\002' WHEN hc_4[123] IS NOT NULL THEN ':' END, hc_4[123], '\001A', CASE WHEN hc_5[123] LIKE '%\001%' THEN '\002' WHEN hc_5[123] IS NOT NULL THEN ':' END, hc_5[123]), ''), if(size(hc_3) > 124, concat_ws('', '\001a', CASE WHEN hc_4[124] LIKE '%\001%' THEN '\002' WHEN hc_4[124] IS NOT NULL THEN ':' END, hc_4[124], '\001A', CASE WHEN hc_5[124] LIKE '%\001%' THEN '\002' WHEN hc_5[124] IS NOT NULL THEN ':' END, hc_5[124]), ''), if(size(hc_3) > 125, concat_ws('', '\001a', CASE WHEN hc_4[125] LIKE '%\001%' THEN '\002' WHEN hc_4[125] IS NOT NULL THEN ':' END, hc_4[125], '\001A', CASE WHEN hc_5[125] LIKE '%\001%' THEN '\002' WHEN hc_5[125] IS NOT NULL THEN ':' END, hc_5[125]), ''), if(size(hc_3) > 126, concat_ws('', '\001a', CASE WHEN hc_4[126] LIKE '%\001%' THEN '\002' WHEN hc_4[126] IS NOT NULL THEN ':' END, hc_4[126], '\001A', CASE WHEN hc_5[126] LIKE '%\001%' THEN '\002' WHEN hc_5[126] IS NOT NULL THEN ':' END, hc_5[126]), ''), if(size(hc_3) > 127, concat_ws('', '\001a', CASE WHEN hc_4[127] LIKE '%\001%' THEN '\002' WHEN hc_4[127] IS NOT NULL THEN ':' END, hc_4[127], '\001A', CASE WHEN hc_5[127] LIKE '%\001%' THEN '\002' WHEN hc_5[127] IS NOT NULL THEN ':' END, hc_5[127]), '')), ''), if(size(hc_3) > 128, '\002', ''), '\001a\001A') AS hc_6,
              abs(CAST(hash(hc_2) AS BIGINT) % 8192) AS hc_11
            FROM (
              SELECT *,
                regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2,
                map_keys(hc_3) AS hc_4,
                map_values(hc_3) AS hc_5
              FROM (
                SELECT `id` AS hc_1,
                  `m` AS hc_3
                FROM `dw`.`needs_optimiser`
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
  GROUP BY hc_11
) grouped;

SELECT rows_0, entries_1, checksum_2, found_3, proved_4, left_out_5, source_6, target_7, json_8, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(hc_15, CAST(if(hc_5 = '', 0, size(hc_6)) AS BIGINT), 0L)) AS entries_1,
    sum(if(hc_15, CAST(conv(substr(md5(concat(hc_16, md5(concat_ws('\001', sort_array(hc_6))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(hc_15, if(true, 1L, 0L), 0L)) AS found_3,
    sum(if(hc_15, 1L, 0L)) AS proved_4,
    sum(if(false, 1L, 0L)) AS left_out_5,
    hc_18 AS source_6,
    hc_20 AS target_7,
    hc_21 AS json_8
  FROM (
    SELECT *,
      if(hc_12 AND NOT hc_15, struct(0, hc_17), NULL) AS hc_18,
      if(hc_13 AND NOT hc_15, struct(0, hc_19, hc_1), NULL) AS hc_20,
      if(hc_12 AND NOT hc_15, CAST(hc_2 AS BINARY), NULL) AS hc_21
    FROM (
      SELECT *,
        hc_12 AND hc_13 AND hc_14 AND (coalesce(hc_7, false) OR coalesce(hc_11, false)) AS hc_15
      FROM (
        SELECT *,
          hc_10 IS NOT NULL AND if(size(hc_1) <= 0, hc_10 = '', size(hc_1) = if(hc_5 = '', 0, size(hc_6)) AND struct(str_to_map(hc_10, '\001', '\002')) IN (struct(hc_1))) AND NOT (hc_10 LIKE '%"%' AND hc_10 RLIKE <pattern f6a5479be8c5537a>) AS hc_11
        FROM (
          SELECT *,
            CASE WHEN NOT hc_9 LIKE '%\001' THEN if(hc_9 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_9, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_9, '\\') = 0, hc_9, get_json_object(concat('{"s":"', if(hc_9 LIKE '%"%', regexp_replace(hc_9, <pattern bb22c71093a543de>, '$1\\\\$2$3$3'), hc_9), '"}'), '$.s')) END AS hc_10
          FROM (
            SELECT *,
              replace(regexp_replace(if(hc_8 LIKE '[%' OR hc_8 LIKE '%: %', regexp_replace(hc_8, '\\G((?:[^"\\s]++|"[^"\\\\]*+(?:\\\\.[^"\\\\]*+)*+")*+)\\s++', '$1'), hc_8), <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_9
            FROM (
              SELECT *,
                if(coalesce(hc_7, false) OR hc_5 IS NULL, NULL, hc_3) AS hc_8
              FROM (
                SELECT *,
                  if(size(hc_1) <= 0, hc_5 = '', size(hc_1) = if(hc_5 = '', 0, size(hc_6)) AND struct(str_to_map(hc_5, '\001', '\002')) IN (struct(hc_1))) AS hc_7
                FROM (
                  SELECT *,
                    map_keys(str_to_map(hc_5, '\001', '\003')) AS hc_6
                  FROM (
                    SELECT *,
                      CASE WHEN NOT hc_4 LIKE '%\001' THEN if(hc_4 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_4, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_4, '\\') = 0, hc_4, get_json_object(concat('{"s":"', if(hc_4 LIKE '%"%', regexp_replace(hc_4, <pattern fa0ee57e7ed8e625>, '$1\\\\$2$3$3'), hc_4), '"}'), '$.s')) END AS hc_5
                    FROM (
                      SELECT *,
                        replace(regexp_replace(hc_3, <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_4
                      FROM (
                        SELECT *,
                          CASE WHEN hc_2 IS NULL THEN '' WHEN length(CAST(hc_2 AS BINARY)) <= 67108864 AND NOT hc_2 LIKE '%\001' THEN hc_2 ELSE '?' END AS hc_3
                        FROM (
                          SELECT t.hc_5 AS hc_1,
                            s.hc_1 AS hc_2,
                            s.place IS NOT NULL AS hc_12,
                            t.place IS NOT NULL AS hc_13,
                            t.provable AS hc_14,
                            t.matching AS hc_16,
                            s.hc_2 AS hc_17,
                            t.hc_1 AS hc_19
                          FROM (
                            SELECT hc_2,
                              hc_1,
                              hc_6 AS matching,
                              row_number() OVER (PARTITION BY hc_6 ORDER BY hc_6) AS place
                            FROM (
                              SELECT *,
                                if(true, concat(if(hc_5 IS NULL, '-', concat(length(hc_5), ':', hc_5))), NULL) AS hc_6,
                                (hc_4 IS NULL OR hc_4 IN (7L, 1000L)) AS hc_7
                              FROM (
                                SELECT *,
                                  if(true OR NOT true, abs(CAST(hash(hc_3) AS BIGINT) % 8192), NULL) AS hc_4,
                                  hc_3 AS hc_5
                                FROM (
                                  SELECT *,
                                    regexp_replace(CAST(hc_2 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_3
                                  FROM (
                                    SELECT CAST(`j` AS STRING) AS hc_1,
                                      `id` AS hc_2
                                    FROM `ods`.`log`
                                  ) layer0
                                  WHERE rand() >= 0
                                ) layer1
                                WHERE rand() >= 0
                              ) layer2
                              WHERE rand() >= 0
                            ) layer3
                            WHERE rand() >= 0 AND hc_7
                          ) s
                          FULL OUTER JOIN (
                            SELECT hc_1,
                              hc_5,
                              true AS provable,
                              hc_7 AS matching,
                              row_number() OVER (PARTITION BY hc_7 ORDER BY hc_7) AS place
                            FROM (
                              SELECT *,
                                (hc_3 IS NULL OR hc_3 IN (7L, 1000L)) AS hc_4,
                                concat(if(hc_6 IS NULL, '-', concat(length(hc_6), ':', hc_6))) AS hc_7
                              FROM (
                                SELECT *,
                                  abs(CAST(hash(hc_2) AS BIGINT) % 8192) AS hc_3,
                                  hc_2 AS hc_6
                                FROM (
                                  SELECT *,
                                    regexp_replace(CAST(hc_1 AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_2
                                  FROM (
                                    SELECT `id` AS hc_1,
                                      `m` AS hc_5
                                    FROM `dw`.`needs_optimiser`
                                  ) layer0
                                  WHERE rand() >= 0
                                ) layer1
                                WHERE rand() >= 0
                              ) layer2
                              WHERE rand() >= 0
                            ) layer3
                            WHERE rand() >= 0 AND hc_4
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
  GROUP BY hc_18, hc_20, hc_21
  LIMIT 1002
) grouped;

-- The rows of no-lateral-view:m
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `source_id`,
  hc_2 AS `source_json`,
  hc_3 AS `target_id`,
  hc_4 AS `target_m`
FROM (
  SELECT *,
    hc_14 AND NOT hc_17 OR hc_15 AND NOT hc_17 AS hc_19
  FROM (
    SELECT *,
      hc_14 AND hc_15 AND hc_16 AND (coalesce(hc_9, false) OR coalesce(hc_13, false)) AS hc_17
    FROM (
      SELECT *,
        hc_12 IS NOT NULL AND if(size(hc_4) <= 0, hc_12 = '', size(hc_4) = if(hc_7 = '', 0, size(hc_8)) AND struct(str_to_map(hc_12, '\001', '\002')) IN (struct(hc_4))) AND NOT (hc_12 LIKE '%"%' AND hc_12 RLIKE <pattern f6a5479be8c5537a>) AS hc_13
      FROM (
        SELECT *,
          CASE WHEN NOT hc_11 LIKE '%\001' THEN if(hc_11 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_11, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_11, '\\') = 0, hc_11, get_json_object(concat('{"s":"', if(hc_11 LIKE '%"%', regexp_replace(hc_11, <pattern bb22c71093a543de>, '$1\\\\$2$3$3'), hc_11), '"}'), '$.s')) END AS hc_12
        FROM (
          SELECT *,
            replace(regexp_replace(if(hc_10 LIKE '[%' OR hc_10 LIKE '%: %', regexp_replace(hc_10, '\\G((?:[^"\\s]++|"[^"\\\\]*+(?:\\\\.[^"\\\\]*+)*+")*+)\\s++', '$1'), hc_10), <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_11
          FROM (
            SELECT *,
              if(coalesce(hc_9, false) OR hc_7 IS NULL, NULL, hc_5) AS hc_10
            FROM (
              SELECT *,
                if(size(hc_4) <= 0, hc_7 = '', size(hc_4) = if(hc_7 = '', 0, size(hc_8)) AND struct(str_to_map(hc_7, '\001', '\002')) IN (struct(hc_4))) AS hc_9
              FROM (
                SELECT *,
                  map_keys(str_to_map(hc_7, '\001', '\003')) AS hc_8
                FROM (
                  SELECT *,
                    CASE WHEN NOT hc_6 LIKE '%\001' THEN if(hc_6 RLIKE '\\A[ \\t\\n\\r]*+(?:null|\\{[ \\t\\n\\r]*+})?+[ \\t\\n\\r]*+\\z', '', NULL) WHEN instr(hc_6, '\uFFFD') > 0 THEN NULL ELSE if(instr(hc_6, '\\') = 0, hc_6, get_json_object(concat('{"s":"', if(hc_6 LIKE '%"%', regexp_replace(hc_6, <pattern fa0ee57e7ed8e625>, '$1\\\\$2$3$3'), hc_6), '"}'), '$.s')) END AS hc_7
                  FROM (
                    SELECT *,
                      replace(regexp_replace(hc_5, <pattern 35f4ff11aedd5364>, '$1\002$2$3$4\001'), '\002"\001', '\001') AS hc_6
                    FROM (
                      SELECT *,
                        CASE WHEN hc_2 IS NULL THEN '' WHEN length(CAST(hc_2 AS BINARY)) <= 67108864 AND NOT hc_2 LIKE '%\001' THEN hc_2 ELSE '?' END AS hc_5
                      FROM (
                        SELECT s.hc_2 AS hc_1,
                          s.hc_1 AS hc_2,
                          t.hc_1 AS hc_3,
                          t.hc_3 AS hc_4,
                          s.place IS NOT NULL AS hc_14,
                          t.place IS NOT NULL AS hc_15,
                          t.provable AS hc_16,
                          t.place IS NULL AS hc_18
                        FROM (
                          SELECT hc_2,
                            hc_1,
                            hc_5 AS matching,
                            row_number() OVER (PARTITION BY hc_5 ORDER BY hc_5) AS place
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
                                  SELECT CAST(`j` AS STRING) AS hc_1,
                                    `id` AS hc_2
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
                                    `m` AS hc_3
                                  FROM `dw`.`needs_optimiser`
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
WHERE rand() >= 0 AND hc_19
AND (hc_18 OR concat_ws(',', CAST(hc_3 AS STRING)) IN ('7'));
