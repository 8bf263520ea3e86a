title: An announced change makes a listing stale at once, whatever its lifetime
level: advice
covers: [cache.notification-invalidates]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - from: _tools.yaml:gauge
replies:
  - to: tools/list
    patch:
      - {op: replace, path: /result/ttlMs, value: 600000}
      - {op: replace, path: /result/cacheScope, value: {$$row: scope}}
each:
  private: {scope: private}
  public: {scope: public}
steps:
  - connect
  - listen
  - list
  - mutate-schema:
      tool: gauge
      patch: [{op: add, path: /outputSchema/properties/n/maximum, value: 10}]
  - list
  - expect: {tools: {gauge: {outputSchema: {properties: {n: {maximum: 10}}}}}}
  - call: {tool: gauge, arguments: {n: 7}}
  - call: {tool: gauge, arguments: {n: 99}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
