vars:
  dt: 2026-12-01

setup:
  - ../../main/hive/tables.hql
  - {load: ../data/orders.jsonl, into: ods.orders, partition: {dt: "${dt}"}}
  - {load: ../data/shops.csv, into: dim.shops}
  - ../../main/hive/orders.hql
  - ../../main/hive/order_items.hql
  - ../../main/hive/city_sales.hql

tables:
  - table: dwd.orders
    partition: {dt: "${dt}"}
    key: [order_id]
    pairs:
      - {json: payload, path: "$.context", map: context}
      - name: fields
        json: payload
        columns:
          order_id: "$.id"
          shop_id: "$.shop"
          buyer: "$.user.id"
          placed_at: "$.placedAt"
    unique: true

  # One row for each element of each order's items.
  - table: dwd.order_items
    partition: {dt: "${dt}"}
    key: [order_id, sku]
    source:
      table: ods.orders
      partition: {dt: "${dt}"}
      json: payload
      each: "$.items"
      key: ["$.id", "@.sku"]
    pairs:
      - {path: "@.attributes", map: attributes}
      - name: fields
        columns: {shop_id: "$.shop", quantity: "@.quantity", price: "@.price"}
    rules:
      - {name: something sold, expect: quantity > 0}
