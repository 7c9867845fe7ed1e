setup: [setup.hql]
tables:
  - table: rc
    rules:
      - {name: id, expect: id is not null}
      - {name: v, expect: v is not null}
