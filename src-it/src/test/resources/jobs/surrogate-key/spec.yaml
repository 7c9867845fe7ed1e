setup: [setup.hql]
tables:
  - table: su_tgt
    key: [k]
    source: {table: su_src, json: j, key: ["$.k"]}
    pairs:
      - {columns: {v: "$.v"}}
