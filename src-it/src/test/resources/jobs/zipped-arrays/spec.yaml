setup: [setup.hql]
tables:
  - {table: za, key: [id, a], unique: true}
