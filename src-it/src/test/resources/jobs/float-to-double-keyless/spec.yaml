setup: [setup.hql]
tables:
  - {table: fd_tgt, source: {table: fd_src}, same: [x]}
