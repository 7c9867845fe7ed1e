setup: [setup.hql]
tables:
  - table: sw
    key: [id]
    pairs:
      - {json: j, path: "$.body.p", map: lost}
      - {json: j, path: "$.body.p", map: kept}
      - {json: j, path: "$.body.p", columns: {a: "$.a"}, complete: true}
