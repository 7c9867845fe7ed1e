SELECT rows_0, entries_1, checksum_2, found_3, found_4, found_5, found_6, suspect_7, json_8, count(*) OVER () AS result_size
FROM (
  SELECT count(*) AS rows_0,
    sum(if(coalesce(hc_44, false), (if(hc_9 IS NULL AND hc_15 IS NULL, 0L, 1L) + if(hc_16 IS NULL AND hc_21 IS NULL, 0L, 1L) + if(hc_22 IS NULL AND hc_30 IS NULL, 0L, 1L) + if(hc_22 IS NULL AND hc_38 IS NULL, 0L, 1L)), 0L)) AS entries_1,
    sum(if(coalesce(hc_44, false), CAST(conv(substr(md5(concat('', concat(if(hc_40 IS NULL, '-', concat(length(hc_40), ':', hc_40)), if(hc_41 IS NULL, '-', concat(length(hc_41), ':', hc_41)), if(hc_42 IS NULL, '-', concat(length(hc_42), ':', hc_42)), if(hc_43 IS NULL, '-', concat(length(hc_43), ':', hc_43))))), 1, 15), 16, 10) AS BIGINT), 0L)) AS checksum_2,
    sum(if(coalesce(hc_44, false), if(hc_9 IS NOT NULL, 1L, 0L), 0L)) AS found_3,
    sum(if(coalesce(hc_44, false), if(hc_16 IS NOT NULL, 1L, 0L), 0L)) AS found_4,
    sum(if(coalesce(hc_44, false), if(hc_22 IS NOT NULL, 1L, 0L), 0L)) AS found_5,
    sum(if(coalesce(hc_44, false), if(hc_22 IS NOT NULL, 1L, 0L), 0L)) AS found_6,
    hc_45 AS suspect_7,
    hc_46 AS json_8
  FROM (
    SELECT *,
      if(coalesce(hc_44, false), NULL, struct(0, hc_1, hc_2, hc_3, lower(hex(hc_4)))) AS hc_45,
      if(coalesce(hc_44, false), NULL, CAST(hc_5 AS BINARY)) AS hc_46
    FROM (
      SELECT *,
        ((coalesce(hc_39 RLIKE '\\A[n{]', true) AND coalesce(hc_9 <> '', true) AND (hc_11 IS NULL OR coalesce(hc_12, false)) AND (hc_13 IS NULL OR coalesce(hc_14, false)) AND (hex(hc_15) <=> hc_40) AND coalesce(hc_16 <> '', true) AND (hc_17 IS NULL OR coalesce(hc_20, false))) AND ((regexp_replace(hc_21, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_41) AND coalesce(hc_22 <> '', true) AND (hc_23 IS NULL OR coalesce(hc_29, false)) AND (if(hc_30 RLIKE '\\A(?!\\d{4}-)', '?', regexp_replace(hc_30, '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')) <=> hc_42) AND coalesce(hc_22 <> '', true) AND (hc_23 IS NULL OR coalesce(hc_37, false)) AND (hex(hc_38) <=> hc_43))) AS hc_44
      FROM (
        SELECT *,
          hc_36 IS NOT NULL AS hc_37,
          concat(substr(hc_36, 1, 4), substr(hc_36, 6, 2), substr(hc_36, 9, 2)) AS hc_38
        FROM (
          SELECT *,
            hc_28 IS NOT NULL AS hc_29,
            regexp_replace(hc_28, '\\.?0*\\z', '') AS hc_30,
            concat(CAST(date_add('1970-01-01', CAST((hc_34 - hc_35) DIV 86400 AS INT)) AS STRING), ' ', lpad(CAST(hc_35 DIV 3600 AS STRING), 2, '0'), ':', lpad(CAST(hc_35 % 3600 DIV 60 AS STRING), 2, '0'), ':', lpad(CAST(hc_35 % 60 AS STRING), 2, '0'), '.', substr(concat(substr(substr(hc_31[6], 2), 1, 9), '000000000'), 1, 9)) AS hc_36
          FROM (
            SELECT *,
              concat(CAST(date_add('1970-01-01', CAST((hc_26 - hc_27) DIV 86400 AS INT)) AS STRING), ' ', lpad(CAST(hc_27 DIV 3600 AS STRING), 2, '0'), ':', lpad(CAST(hc_27 % 3600 DIV 60 AS STRING), 2, '0'), ':', lpad(CAST(hc_27 % 60 AS STRING), 2, '0'), '.', substr(concat(substr(concat(substr(CAST(hc_24 % 1000L + 1000L AS STRING), 2), coalesce(regexp_extract(hc_23, '\\A(0|[1-9]\\d{0,13})(?:\\.(\\d{1,6}))?\\z', 2), '')), 1, 0), '000000000'), 1, 9)) AS hc_28,
              pmod(if(hc_34 >= -1893456000L AND hc_34 < 253402300800L, hc_34, NULL), 86400L) AS hc_35
            FROM (
              SELECT *,
                coalesce(hc_13 IN ('1') OR NOT hc_9 RLIKE '\\A(?:-0|-?\\d++[.eE])', true) AS hc_14,
                CASE WHEN hc_13 = '1' THEN 'CN' ELSE CAST(NULL AS STRING) END AS hc_15,
                pmod(if(hc_26 >= -1893456000L AND hc_26 < 253402300800L, hc_26, NULL), 86400L) AS hc_27,
                hc_33 + (0) AS hc_34
              FROM (
                SELECT *,
                  NOT hc_11 RLIKE '[^\\p{ASCII}\\p{Lo}\\p{P}\\p{Sc}\\x{1F300}-\\x{1FAFF}\\p{Lu}]' AS hc_12,
                  translate(hc_11, 'abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') AS hc_13,
                  hc_19 * CAST('100' AS DECIMAL(3,0)) = hc_18 AS hc_20,
                  regexp_replace(CAST(CAST(hc_19 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_21,
                  hc_25 + (28800) AS hc_26,
                  if(CAST(date_add('1970-01-01', CAST(hc_32 AS INT)) AS STRING) = hc_31[0], hc_32 * 86400 + (CAST(hc_31[1] AS INT) - CAST(hc_31[4] AS INT)) * 3600 + (CAST(hc_31[2] AS INT) - CAST(hc_31[5] AS INT)) * 60 + CAST(hc_31[3] AS INT), NULL) AS hc_33
                FROM (
                  SELECT *,
                    trim(hc_10) AS hc_11,
                    CAST(hc_18 / CAST('100' AS DECIMAL(3,0)) AS DECIMAL(27,9)) AS hc_19,
                    hc_24 DIV 1000L AS hc_25,
                    CAST(datediff(hc_31[0], '1970-01-01') AS BIGINT) AS hc_32
                  FROM (
                    SELECT *,
                      CASE WHEN hc_9 = 'null' THEN NULL WHEN hc_9 LIKE '"%' THEN if(instr(hc_9, '\\') = 0, replace(hc_9, '"', ''), get_json_object(concat('{"s":', hc_9, '}'), '$.s')) ELSE hc_9 END AS hc_10,
                      CAST(if(hc_17 RLIKE '\\A-?(?:0|[1-9]\\d{0,17})(?:\\.\\d{1,9})?\\z', hc_17, NULL) AS DECIMAL(27,9)) AS hc_18,
                      CAST(regexp_extract(hc_23, '\\A(0|[1-9]\\d{0,13})(?:\\.(\\d{1,6}))?\\z', 1) AS BIGINT) AS hc_24,
                      split(if(hc_23 RLIKE '\\A(\\d{4})\\Q-\\E(\\d\\d)\\Q-\\E(\\d\\d)[T ]([01]\\d|2[0-3])\\Q:\\E([0-5]\\d)\\Q:\\E([0-5]\\d)(?:\\.(\\d{1,9}))?(?:Z|(?:\\+|(-))(0\\d|1[0-4]):?([0-5]\\d))?\\z', regexp_replace(hc_23, '\\A(\\d{4})\\Q-\\E(\\d\\d)\\Q-\\E(\\d\\d)[T ]([01]\\d|2[0-3])\\Q:\\E([0-5]\\d)\\Q:\\E([0-5]\\d)(?:\\.(\\d{1,9}))?(?:Z|(?:\\+|(-))(0\\d|1[0-4]):?([0-5]\\d))?\\z', '$1-$2-$3,0$4,0$5,0$6,$8\\0$9,$8\\0$10,.$7'), NULL), ',') AS hc_31
                    FROM (
                      SELECT *,
                        CASE WHEN hc_7 <> 'null' THEN hc_7 WHEN hc_8 <> 'null' THEN hc_8 ELSE coalesce(hc_7, hc_8) END AS hc_9,
                        CASE WHEN hc_16 = 'null' THEN NULL WHEN hc_16 LIKE '"%' THEN if(instr(hc_16, '\\') = 0, replace(hc_16, '"', ''), get_json_object(concat('{"s":', hc_16, '}'), '$.s')) ELSE hc_16 END AS hc_17,
                        CASE WHEN hc_22 = 'null' THEN NULL WHEN hc_22 LIKE '"%' THEN if(instr(hc_22, '\\') = 0, replace(hc_22, '"', ''), get_json_object(concat('{"s":', hc_22, '}'), '$.s')) ELSE hc_22 END AS hc_23
                      FROM (
                        SELECT *,
                          regexp_extract(hc_6, <pattern bce44cbad68d80f7>, 1) AS hc_7,
                          regexp_extract(hc_6, <pattern 9c289658ea3d48d6>, 1) AS hc_8,
                          regexp_extract(hc_6, <pattern f048fb7603a649b6>, 1) AS hc_16,
                          regexp_extract(hc_6, <pattern 479ba27531f692ad>, 1) AS hc_22,
                          regexp_extract(hc_6, <pattern d5d48a8e21815963>, 1) AS hc_39
                        FROM (
                          SELECT *,
                            CASE WHEN hc_5 IS NULL THEN '' WHEN (octet_length(hc_5) <= 67108864 AND NOT hc_5 RLIKE '\\x{fffd}' AND hc_5 RLIKE <pattern 91e6400c714ef78b> AND hc_5 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_5 ELSE '"' END AS hc_6,
                            hex(rtrim(hc_1)) AS hc_40,
                            regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_41,
                            regexp_replace(CAST(hc_3 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_42,
                            hex(hc_4) AS hc_43
                          FROM (
                            SELECT `country` AS hc_1,
                              `price` AS hc_2,
                              `at` AS hc_3,
                              `dt` AS hc_4,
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
  ) layer12 LATERAL VIEW explode(array(rand() < 0)) once AS hc_untraceable
  WHERE rand() >= 0
  GROUP BY hc_untraceable, hc_45, hc_46
  LIMIT 1002
) grouped;

-- The rows of steps:columns
-- Rows that differ, and perhaps others that built-in functions cannot prove equal.
SELECT hc_1 AS `country`,
  hc_2 AS `price`,
  hc_3 AS `at`,
  hc_4 AS `dt`,
  hc_5 AS `its_json`
FROM (
  SELECT *,
    array(hc_46) AS hc_47
  FROM (
    SELECT *,
      coalesce(hc_45, false) AS hc_46
    FROM (
      SELECT *,
        ((coalesce(hc_40 RLIKE '\\A[n{]', true) AND coalesce(hc_10 <> '', true) AND (hc_12 IS NULL OR coalesce(hc_13, false)) AND (hc_14 IS NULL OR coalesce(hc_15, false)) AND (hex(hc_16) <=> hc_41) AND coalesce(hc_17 <> '', true) AND (hc_18 IS NULL OR coalesce(hc_21, false))) AND ((regexp_replace(hc_22, '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') <=> hc_42) AND coalesce(hc_23 <> '', true) AND (hc_24 IS NULL OR coalesce(hc_30, false)) AND (if(hc_31 RLIKE '\\A(?!\\d{4}-)', '?', regexp_replace(hc_31, '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3')) <=> hc_43) AND coalesce(hc_23 <> '', true) AND (hc_24 IS NULL OR coalesce(hc_38, false)) AND (hex(hc_39) <=> hc_44))) AS hc_45
      FROM (
        SELECT *,
          hc_37 IS NOT NULL AS hc_38,
          concat(substr(hc_37, 1, 4), substr(hc_37, 6, 2), substr(hc_37, 9, 2)) AS hc_39
        FROM (
          SELECT *,
            hc_29 IS NOT NULL AS hc_30,
            regexp_replace(hc_29, '\\.?0*\\z', '') AS hc_31,
            concat(CAST(date_add('1970-01-01', CAST((hc_35 - hc_36) DIV 86400 AS INT)) AS STRING), ' ', lpad(CAST(hc_36 DIV 3600 AS STRING), 2, '0'), ':', lpad(CAST(hc_36 % 3600 DIV 60 AS STRING), 2, '0'), ':', lpad(CAST(hc_36 % 60 AS STRING), 2, '0'), '.', substr(concat(substr(substr(hc_32[6], 2), 1, 9), '000000000'), 1, 9)) AS hc_37
          FROM (
            SELECT *,
              concat(CAST(date_add('1970-01-01', CAST((hc_27 - hc_28) DIV 86400 AS INT)) AS STRING), ' ', lpad(CAST(hc_28 DIV 3600 AS STRING), 2, '0'), ':', lpad(CAST(hc_28 % 3600 DIV 60 AS STRING), 2, '0'), ':', lpad(CAST(hc_28 % 60 AS STRING), 2, '0'), '.', substr(concat(substr(concat(substr(CAST(hc_25 % 1000L + 1000L AS STRING), 2), coalesce(regexp_extract(hc_24, '\\A(0|[1-9]\\d{0,13})(?:\\.(\\d{1,6}))?\\z', 2), '')), 1, 0), '000000000'), 1, 9)) AS hc_29,
              pmod(if(hc_35 >= -1893456000L AND hc_35 < 253402300800L, hc_35, NULL), 86400L) AS hc_36
            FROM (
              SELECT *,
                coalesce(hc_14 IN ('1') OR NOT hc_10 RLIKE '\\A(?:-0|-?\\d++[.eE])', true) AS hc_15,
                CASE WHEN hc_14 = '1' THEN 'CN' ELSE CAST(NULL AS STRING) END AS hc_16,
                pmod(if(hc_27 >= -1893456000L AND hc_27 < 253402300800L, hc_27, NULL), 86400L) AS hc_28,
                hc_34 + (0) AS hc_35
              FROM (
                SELECT *,
                  NOT hc_12 RLIKE '[^\\p{ASCII}\\p{Lo}\\p{P}\\p{Sc}\\x{1F300}-\\x{1FAFF}\\p{Lu}]' AS hc_13,
                  translate(hc_12, 'abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') AS hc_14,
                  hc_20 * CAST('100' AS DECIMAL(3,0)) = hc_19 AS hc_21,
                  regexp_replace(CAST(CAST(hc_20 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_22,
                  hc_26 + (28800) AS hc_27,
                  if(CAST(date_add('1970-01-01', CAST(hc_33 AS INT)) AS STRING) = hc_32[0], hc_33 * 86400 + (CAST(hc_32[1] AS INT) - CAST(hc_32[4] AS INT)) * 3600 + (CAST(hc_32[2] AS INT) - CAST(hc_32[5] AS INT)) * 60 + CAST(hc_32[3] AS INT), NULL) AS hc_34
                FROM (
                  SELECT *,
                    trim(hc_11) AS hc_12,
                    CAST(hc_19 / CAST('100' AS DECIMAL(3,0)) AS DECIMAL(27,9)) AS hc_20,
                    hc_25 DIV 1000L AS hc_26,
                    CAST(datediff(hc_32[0], '1970-01-01') AS BIGINT) AS hc_33
                  FROM (
                    SELECT *,
                      CASE WHEN hc_10 = 'null' THEN NULL WHEN hc_10 LIKE '"%' THEN if(instr(hc_10, '\\') = 0, replace(hc_10, '"', ''), get_json_object(concat('{"s":', hc_10, '}'), '$.s')) ELSE hc_10 END AS hc_11,
                      CAST(if(hc_18 RLIKE '\\A-?(?:0|[1-9]\\d{0,17})(?:\\.\\d{1,9})?\\z', hc_18, NULL) AS DECIMAL(27,9)) AS hc_19,
                      CAST(regexp_extract(hc_24, '\\A(0|[1-9]\\d{0,13})(?:\\.(\\d{1,6}))?\\z', 1) AS BIGINT) AS hc_25,
                      split(if(hc_24 RLIKE '\\A(\\d{4})\\Q-\\E(\\d\\d)\\Q-\\E(\\d\\d)[T ]([01]\\d|2[0-3])\\Q:\\E([0-5]\\d)\\Q:\\E([0-5]\\d)(?:\\.(\\d{1,9}))?(?:Z|(?:\\+|(-))(0\\d|1[0-4]):?([0-5]\\d))?\\z', regexp_replace(hc_24, '\\A(\\d{4})\\Q-\\E(\\d\\d)\\Q-\\E(\\d\\d)[T ]([01]\\d|2[0-3])\\Q:\\E([0-5]\\d)\\Q:\\E([0-5]\\d)(?:\\.(\\d{1,9}))?(?:Z|(?:\\+|(-))(0\\d|1[0-4]):?([0-5]\\d))?\\z', '$1-$2-$3,0$4,0$5,0$6,$8\\0$9,$8\\0$10,.$7'), NULL), ',') AS hc_32
                    FROM (
                      SELECT *,
                        CASE WHEN hc_8 <> 'null' THEN hc_8 WHEN hc_9 <> 'null' THEN hc_9 ELSE coalesce(hc_8, hc_9) END AS hc_10,
                        CASE WHEN hc_17 = 'null' THEN NULL WHEN hc_17 LIKE '"%' THEN if(instr(hc_17, '\\') = 0, replace(hc_17, '"', ''), get_json_object(concat('{"s":', hc_17, '}'), '$.s')) ELSE hc_17 END AS hc_18,
                        CASE WHEN hc_23 = 'null' THEN NULL WHEN hc_23 LIKE '"%' THEN if(instr(hc_23, '\\') = 0, replace(hc_23, '"', ''), get_json_object(concat('{"s":', hc_23, '}'), '$.s')) ELSE hc_23 END AS hc_24
                      FROM (
                        SELECT *,
                          regexp_extract(hc_7, <pattern bce44cbad68d80f7>, 1) AS hc_8,
                          regexp_extract(hc_7, <pattern 9c289658ea3d48d6>, 1) AS hc_9,
                          regexp_extract(hc_7, <pattern f048fb7603a649b6>, 1) AS hc_17,
                          regexp_extract(hc_7, <pattern 479ba27531f692ad>, 1) AS hc_23,
                          regexp_extract(hc_7, <pattern d5d48a8e21815963>, 1) AS hc_40
                        FROM (
                          SELECT *,
                            CASE WHEN hc_6 IS NULL THEN '' WHEN (octet_length(hc_6) <= 67108864 AND NOT hc_6 RLIKE '\\x{fffd}' AND hc_6 RLIKE <pattern 91e6400c714ef78b> AND hc_6 RLIKE <pattern dccfba8f0db0fad9>) THEN hc_6 ELSE '"' END AS hc_7,
                            hex(rtrim(hc_1)) AS hc_41,
                            regexp_replace(CAST(CAST(hc_2 AS VARCHAR(50)) AS STRING), '\\A(-?\\d{1,99})(?:(\\.\\d{0,99}[1-9])0{0,99}|\\.0{1,99})\\z', '$1$2') AS hc_42,
                            regexp_replace(CAST(hc_3 AS STRING), '\\A(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d)(?!\\.\\d{10})(?:(\\.\\d*[1-9])0*|\\.0+)?Z?\\z', '$1 $2$3') AS hc_43,
                            hex(hc_4) AS hc_44
                          FROM (
                            SELECT `country` AS hc_1,
                              `price` AS hc_2,
                              `at` AS hc_3,
                              `dt` AS hc_4,
                              `j` AS hc_5,
                              CAST(`j` AS STRING) AS hc_6,
                              array(rand()) AS hc_49
                            FROM `dw`.`events`
                          ) layer0 LATERAL VIEW explode(hc_49) hc_50_items AS hc_50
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
) layer13 LATERAL VIEW explode(hc_47) hc_48_items AS hc_48
WHERE rand() >= 0 AND NOT hc_48;
