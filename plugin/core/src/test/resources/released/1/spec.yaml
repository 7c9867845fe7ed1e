vars: {dt: 2026-12-01}
session: [SET tez.queue.name=qa]
setup:
  - tables.hql
  - {load: raw.jsonl, into: ods.orders, partition: {dt: "${dt}"}}
  - orders.hql
tables:
  - table: dw.events
    partition: {p_date: "${dt}"}
    where: event_type <> 'test'
    key: [event_id]
    pairs:
      - json: extended_fields
        map: extended_map
      - json: report_message
        path: "$.msgBody.param"
        map: param_map
        ignoreKeys: [trace_id]
        allow: [dropped-null]
        tolerate: 0.1%
        severity: warn
      - name: stats
        json: {expr: "substr(report_message, 4)"}
        columns:
          role: "$.role"
          cpu_time: {path: "$.stats.cpu", nullIf: "", default: 0}
        complete: true
    rules:
      - {name: known type, expect: "event_type in ('view', 'click')"}
    unique: true

  - table: dw.order_items
    key: [order_id, sku]
    source:
      table: ods.orders
      partition: {dt: "${dt}"}
      json: payload
      each: "$.items"
      key: ["$.id", "@.sku"]
    same: [shop_id]
    pairs:
      - {path: "@.attributes", map: attributes}
      - {name: fields, columns: {price: "@.price", buyer: "$.user.id"}}
