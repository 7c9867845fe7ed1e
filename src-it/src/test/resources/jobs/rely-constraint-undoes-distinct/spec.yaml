setup: [setup.hql]
tables:
  - table: rd_tgt
    key: [id]
    source: {table: rd_src, distinct: true}
    same: [v]
