CREATE DATABASE IF NOT EXISTS ods;
CREATE DATABASE IF NOT EXISTS dim;
CREATE DATABASE IF NOT EXISTS dwd;
CREATE DATABASE IF NOT EXISTS ads;

-- Raw layer: one JSON document a line, as the collector writes them.
CREATE EXTERNAL TABLE IF NOT EXISTS ods.orders (payload STRING)
PARTITIONED BY (dt STRING)
STORED AS
  INPUTFORMAT 'com.hadoop.mapred.DeprecatedLzoTextInputFormat'
  OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'
LOCATION 'hdfs://nameservice1/warehouse/ods/orders';

CREATE TABLE IF NOT EXISTS dim.shops (shop_id INT, name STRING, city STRING) STORED AS ORC;

-- Detail layer.
CREATE TABLE IF NOT EXISTS dwd.orders (
  order_id  BIGINT,
  shop_id   INT,
  buyer     STRING,
  placed_at TIMESTAMP,
  context   MAP<STRING, STRING>,
  payload   STRING
)
PARTITIONED BY (dt STRING)
STORED AS ORC;

CREATE TABLE IF NOT EXISTS dwd.order_items (
  order_id   BIGINT,
  sku        STRING,
  parcel     INT,
  shop_id    INT,
  quantity   INT,
  price      DECIMAL(10, 2),
  attributes MAP<STRING, STRING>
)
PARTITIONED BY (dt STRING)
STORED AS PARQUET;

-- Summary layer.
CREATE TABLE IF NOT EXISTS ads.city_sales (city STRING, orders BIGINT, revenue DECIMAL(18, 2))
PARTITIONED BY (dt STRING)
STORED AS ORC;
