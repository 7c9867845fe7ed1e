CREATE DATABASE IF NOT EXISTS ods;
CREATE DATABASE IF NOT EXISTS dw;

-- One package.json a line, as it arrives.
CREATE EXTERNAL TABLE IF NOT EXISTS ods.manifests (manifest STRING)
PARTITIONED BY (dt STRING)
LOCATION 'hdfs://nameservice1/landing/manifests';

CREATE EXTERNAL TABLE IF NOT EXISTS ods.parsed (
  name         STRING,
  scripts      MAP<STRING, STRING>,
  dependencies MAP<STRING, STRING>
)
PARTITIONED BY (dt STRING)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.JsonSerDe'
LOCATION 'hdfs://nameservice1/landing/manifests';

CREATE TABLE IF NOT EXISTS dw.packages (
  name         STRING,
  manifest     STRING,
  scripts      MAP<STRING, STRING>,
  dependencies MAP<STRING, STRING>
)
PARTITIONED BY (dt STRING)
STORED AS ORC;
