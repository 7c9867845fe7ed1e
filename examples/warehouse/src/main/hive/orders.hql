SET mapreduce.job.queuename=etl;
source functions.hql;

INSERT OVERWRITE TABLE dwd.orders PARTITION (dt = '${hivevar:dt}')
SELECT
  get_json_object(payload, '$.id'),
  get_json_object(payload, '$.shop'),
  get_json_object(payload, '$.user.id'),
  from_utc_timestamp(CAST(get_json_object(payload, '$.placedAt') AS BIGINT), 'Asia/Shanghai'),
  json_to_map(get_json_object(payload, '$.context')),
  payload
FROM (
  SELECT payload, row_number() OVER (
    PARTITION BY get_json_object(payload, '$.id')
    ORDER BY CAST(get_json_object(payload, '$.version') AS INT) DESC) AS newness
  FROM ods.orders
  WHERE dt = '${hivevar:dt}'
) versions
WHERE newness = 1;
