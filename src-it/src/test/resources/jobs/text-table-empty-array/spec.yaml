setup: [setup.hql]
tables:
  - {name: right, table: te, where: id = 1, key: [id], pairs: [{json: j, columns: {tags: "$.tags"}}]}
  - {name: lost, table: te, where: id = 2, key: [id], pairs: [{json: j, columns: {tags: "$.tags"}}]}
  - {name: copy, table: te, where: id = 1, key: [id], source: {table: te_src}, same: [tags]}
