setup: [setup.hql]
tables:
  - {name: big, table: wd_tgt, key: [id], source: {table: wd_src}, same: [big]}
  - {name: fine, table: wd_tgt, key: [id], source: {table: wd_src}, same: [fine]}
  - {name: keys, table: wd_src, key: [big], unique: true}
