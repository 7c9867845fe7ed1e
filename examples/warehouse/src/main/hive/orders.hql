SET mapreduce.job.queuename=etl;
source functions.hql;

INSERT OVERWRITE TABLE dwd.orders PARTITION (dt = '${hivevar:dt}')
SELECT
  get_json_object(payload, '$.id'),
  get_json_object(payload, '$.shop'),
  get_json_object(payload, '$.user.id'),
  get_json_object(payload, '$.placedAt'),
  json_to_map(get_json_object(payload, '$.context')),
  payload
FROM ods.orders
WHERE dt = '${hivevar:dt}';
