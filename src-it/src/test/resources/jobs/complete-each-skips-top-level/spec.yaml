setup: [setup.hql]
tables:
  - table: ce_tgt
    key: [id, sku]
    source: {table: ce_src, json: j, each: "$.items", key: ["$.id", "@.sku"]}
    pairs:
      - {columns: {qty: "@.qty"}, complete: true}
