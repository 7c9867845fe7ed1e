setup: [setup.hql]
tables:
  - {table: dp, partition: {dt: "2026-12-01,2026-11-30"}, pairs: [{json: j, map: m}]}
