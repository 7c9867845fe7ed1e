setup: [setup.hql]
tables:
  - {table: wp_tgt, key: [id], partition: {dt: [d1, d2]}, source: {table: wp_src, partition: {dt: [d1, d2]}}, same: all}
  - {name: wp_pinned, table: wp_tgt, key: [id], partition: {dt: d2}, source: {table: wp_src, partition: {dt: d1}}, same: all}
