setup: [events.hql]
tables:
  - table: events
    key: [event_id]
    pairs:
      - {name: fails, json: j, map: m}
      - {name: warns, json: j, map: m, severity: warn}
      - {name: passes, json: j, map: m, ignoreKeys: [bundle.ver.demo]}
