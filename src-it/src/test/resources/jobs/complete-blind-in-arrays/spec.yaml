setup: [setup.hql]
tables:
  - table: ca
    key: [id]
    pairs:
      - {json: j, columns: {sku: "$.items[0].sku", uid: "$.user.id"}, complete: true}
