ADD JAR hdfs:///apps/warehouse/warehouse-1.0.jar;
CREATE TEMPORARY FUNCTION json_to_map AS 'example.JsonToMap';
CREATE TEMPORARY FUNCTION json_items AS 'example.JsonItems';
