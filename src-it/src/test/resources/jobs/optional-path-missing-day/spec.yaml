setup: [setup.hql]
tables:
  - {name: op_loaded, table: op, partition: {dt: d1}, pairs: [{json: j, columns: {coupon: "$.coupon"}, allow: [empty]}]}
  - {name: op_missing, table: op, partition: {dt: d2}, pairs: [{json: j, columns: {coupon: "$.coupon"}, allow: [empty]}]}
