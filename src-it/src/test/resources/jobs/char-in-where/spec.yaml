setup: [setup.hql]
tables:
  - {table: cw, where: "country = 'US'", pairs: [{json: j, columns: {country: "$.country"}}]}
  - {table: cp, partition: {country: US}, pairs: [{json: j, columns: {country: "$.country"}}]}
