SELECT sum(rows_0),
  sum(elements_1),
  sum(entries_2),
  sum(source_3),
  sum(target_4),
  hivecheck_tally(signature_5, sample_6, rows_0)
FROM (
  SELECT count(*) AS rows_0,
    sum(hc_1.elements) AS elements_1,
    sum(hc_1.entries) AS entries_2,
    sum(hc_1.source) AS source_3,
    sum(hc_1.target) AS target_4,
    hc_1.signature AS signature_5,
    min(hc_1.sample) AS sample_6
  FROM (
    SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `at`), (upper(j))), 'v4:source:{"key":[["id","bigint",null]],"rows":[[],[],[null],false],"expected":{"copies":["country"]},"types":["char(2)"],"allow":[]}') AS hc_1
    FROM (SELECT * FROM ods.log) source_query
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1.signature
) grouped;

SELECT sum(rows_0),
  sum(elements_1),
  sum(entries_2),
  sum(source_3),
  sum(target_4),
  hivecheck_tally(signature_5, sample_6, rows_0)
FROM (
  SELECT count(*) AS rows_0,
    sum(hc_1.elements) AS elements_1,
    sum(hc_1.entries) AS entries_2,
    sum(hc_1.source) AS source_3,
    sum(hc_1.target) AS target_4,
    hc_1.signature AS signature_5,
    min(hc_1.sample) AS sample_6
  FROM (
    SELECT hivecheck_compare(hivecheck_pack(hivecheck_pack(`id`), rtrim(`country`)), 'v4:target:{"key":[["id","bigint",null]],"rows":[[],[],[null],false],"expected":{"copies":["country"]},"types":["char(2)"],"allow":[]}') AS hc_1
    FROM `dw`.`events`
  ) layer0
  WHERE rand() >= 0
  GROUP BY hc_1.signature
) grouped;

SELECT part, sum(elements), sum(entries), sum(source), sum(target), hivecheck_tally(tally)
FROM (
  SELECT hivecheck_match(grp, loose_digest, payload, place, 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[null],false],"expected":{"copies":["country"]},"types":["char(2)"],"allow":[]}') AS (part, elements, entries, source, target, tally)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[null],false],"expected":{"copies":["country"]},"types":["char(2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `at`), (upper(j))), '') AS (grp, loose_digest, payload)
        FROM (SELECT * FROM ods.log) source_query
      ) source_rows
      UNION ALL
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[null],false],"expected":{"copies":["country"]},"types":["char(2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), rtrim(`country`)), '') AS (grp, loose_digest, payload)
        FROM `dw`.`events`
      ) target_rows
    ) both_sides
  ) in_order
) by_task
GROUP BY part;

-- The rows of latest-of-a-query:same
SELECT row_key[0] AS `id`,
  row_count,
  differences
FROM (
  SELECT hivecheck_differing(grp, loose_digest, payload, place, '0', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[null],false],"expected":{"copies":["country"]},"types":["char(2)"],"allow":[]}') AS (row_key, row_count, differences)
  FROM (
    SELECT grp, loose_digest, payload, row_number() OVER (PARTITION BY grp ORDER BY loose_digest, payload) AS place
    FROM (
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('source', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[null],false],"expected":{"copies":["country"]},"types":["char(2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(hivecheck_pack(`id`), `at`), (upper(j))), '') AS (grp, loose_digest, payload)
        FROM (SELECT * FROM ods.log) source_query
      ) source_rows
      UNION ALL
      SELECT grp, loose_digest, payload
      FROM (
        SELECT hivecheck_candidates('target', 'v4:{"key":[["id","bigint",null]],"rows":[[],[],[null],false],"expected":{"copies":["country"]},"types":["char(2)"],"allow":[]}', hivecheck_pack(hivecheck_pack(`id`), rtrim(`country`)), '') AS (grp, loose_digest, payload)
        FROM `dw`.`events`
      ) target_rows
    ) both_sides
  ) in_order
) differing;
