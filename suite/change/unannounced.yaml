title: A new listing shows a client a change that was never announced
level: advice
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
# From 2026-07-28 the listing's lifetime decides; see cache/.
revisions: ">=2025-06-18,<2026-07-28"
tools:
  - from: _tools.yaml:gauge
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {n: 99}}
  - mutate-schema:
      tool: gauge
      patch: [{op: add, path: /outputSchema/properties/n/maximum, value: 10}]
      notify: false
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - call: {tool: gauge, arguments: {n: 99}}
  - expect: {error: {kind: client}, handler: {calls: 3}}
