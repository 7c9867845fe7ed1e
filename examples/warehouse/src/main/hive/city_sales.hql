INSERT OVERWRITE TABLE ads.city_sales PARTITION (dt = '${hivevar:dt}')
SELECT s.city, count(DISTINCT i.order_id), sum(i.quantity * i.price)
FROM dwd.order_items i
JOIN dim.shops s ON s.shop_id = i.shop_id
WHERE i.dt = '${hivevar:dt}'
GROUP BY s.city;
