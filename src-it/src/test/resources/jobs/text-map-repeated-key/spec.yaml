setup: [setup.hql]
tables:
  - table: tm
    key: [id]
    pairs:
      - {json: j, map: m}
