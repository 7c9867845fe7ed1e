setup: [setup.hql]
tables:
  - {table: bp, partition: {is_test: false}, rules: [{name: positive, expect: id > 0}]}
