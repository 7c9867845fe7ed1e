setup: [setup.hql]
tables:
  - table: nc_tgt
    key: [id, sku]
    source: {table: nc_src, json: j, each: "$.items", key: ["$.id", "@.sku"]}
    unique: true
