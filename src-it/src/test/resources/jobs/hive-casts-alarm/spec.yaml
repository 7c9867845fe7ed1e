setup: [setup.hql]
tables:
  - {name: boolean, table: hc_tgt, key: [id], source: {table: hc_src}, same: [flag]}
  - {name: decimal_key, table: hc_tgt, key: [amt], source: {table: hc_src}, same: [id]}
