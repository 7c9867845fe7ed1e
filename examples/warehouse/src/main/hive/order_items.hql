source functions.hql;

INSERT OVERWRITE TABLE dwd.order_items PARTITION (dt = '${hivevar:dt}')
SELECT
  order_id,
  get_json_object(item, '$.sku'),
  get_json_object(parcel, '$.no'),
  shop_id,
  get_json_object(item, '$.quantity'),
  get_json_object(item, '$.price'),
  json_to_map(get_json_object(item, '$.attributes'))
FROM dwd.orders
LATERAL VIEW explode(json_items(get_json_object(payload, '$.parcels'))) parcels AS parcel
LATERAL VIEW explode(json_items(get_json_object(parcel, '$.items'))) items AS item
WHERE dt = '${hivevar:dt}';
