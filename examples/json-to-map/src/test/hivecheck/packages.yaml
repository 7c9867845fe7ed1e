vars:
  dt: 2026-12-01

setup:
  - ../../main/hive/tables.hql
  - {load: ../data/manifests.jsonl, into: ods.manifests, partition: {dt: "${dt}"}}
  - ../../main/hive/packages.hql

tables:
  - table: dw.packages
    partition: {dt: "${dt}"}
    key: [name]
    pairs:
      - {json: manifest, path: "$.scripts", map: scripts}
      - {json: manifest, path: "$.dependencies", map: dependencies}
