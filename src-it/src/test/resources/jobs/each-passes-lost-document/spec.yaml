setup: [setup.hql]
tables:
  - table: el_tgt
    key: [id]
    source: {table: el_src, json: j, each: "$.items", key: ["$.id"]}
    pairs:
      - {columns: {id: "$.id", sku: "@.sku"}, complete: true}
