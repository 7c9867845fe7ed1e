setup: [setup.hql]
tables:
  - table: gr_tgt
    key: [id]
    source: {table: gr_src, json: j}
    pairs:
      - {columns: {v: "$.v"}}
