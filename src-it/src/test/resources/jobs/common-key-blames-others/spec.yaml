setup: [setup.hql]
tables:
  - {table: ck_tgt, key: [region], source: {table: ck_src, json: j, key: ["$.region"]}, pairs: [{columns: {a: "$.a", b: "$.b", c: "$.c", usr: "$.user"}}]}
