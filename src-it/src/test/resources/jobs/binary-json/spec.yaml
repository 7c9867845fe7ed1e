setup: [setup.hql]
tables:
  - {table: bj, pairs: [{json: {expr: payload}, columns: {id: "$.id"}}]}
