setup: [setup.hql]
tables:
  - table: ld_tgt
    key: [id]
    source: {table: ld_src, json: j}
    same: [order_no]
    pairs:
      - {name: order_no, columns: {order_no: "$.order_no"}}
      - {name: price, columns: {price: "$.price"}}
      - {name: allowed, columns: {price: "$.price"}, allow: [rounded]}
      - {name: rates, columns: {rate: "$.rate", long_rate: "$.long_rate"}}
