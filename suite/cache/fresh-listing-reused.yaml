title: A listing within its lifetime is reused, and results are still checked against it
# Keeping a cache is optional.
level: advice
covers: [cache.positive-is-fresh]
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
  - list
  - list
  - expect: {tools: {gauge: {outputSchema: {required: [n]}}}, sent: []}
  - call: {tool: gauge, arguments: {n: 7}}
  - call: {tool: gauge, arguments: {n: high}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
