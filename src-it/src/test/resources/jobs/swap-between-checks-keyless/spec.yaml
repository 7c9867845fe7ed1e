setup: [setup.hql]
tables:
  - table: sk_tgt
    source: {table: sk_src, json: j}
    same: [shop]
    pairs:
      - {map: m}
