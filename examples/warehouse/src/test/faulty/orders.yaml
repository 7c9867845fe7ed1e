vars:
  dt: 2026-12-01

setup:
  - ../../main/hive/tables.hql
  - {load: ../data/orders.jsonl, into: ods.orders, partition: {dt: "${dt}"}}
  - {load: ../data/shops.csv, into: dim.shops}
  - orders.hql
  - order_items.hql
  - ../../main/hive/city_sales.hql

tables:
  # The latest version of each order.
  - table: dwd.orders
    partition: {dt: "${dt}"}
    key: [order_id]
    source:
      table: ods.orders
      partition: {dt: "${dt}"}
      json: payload
      key: ["$.id"]
      latest: ["$.version"]
    same: [payload]
    pairs:
      - {path: "$.context", map: context}
      - name: fields
        columns:
          shop_id: "$.shop"
          buyer: "$.user.id"
          placed_at: {path: "$.placedAt", time: epoch-millis, zone: Asia/Shanghai}

  # One row for each item of each parcel of those orders.
  - table: dwd.order_items
    partition: {dt: "${dt}"}
    key: [order_id, sku]
    source:
      table: dwd.orders
      partition: {dt: "${dt}"}
      json: payload
      each: ["$.parcels", "@.items"]
      key: [order_id, "@.sku"]
    pairs:
      - {path: "@.attributes", map: attributes}
      - name: fields
        columns: {shop_id: "$.shop", parcel: "@@.no", quantity: "@.quantity", price: "@.price"}
    rules:
      - {name: something sold, expect: quantity > 0}
