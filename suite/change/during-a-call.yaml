title: A call that is in flight during a change is still checked
level: should
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - {from: "_tools.yaml:gauge", handler: {waits: true, echoes: true}}
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {n: 7}, as: fits-both}
  - call: {tool: gauge, arguments: {n: high}, as: fits-neither}
  - mutate-schema:
      tool: gauge
      patch: [{op: add, path: /outputSchema/properties/n/maximum, value: 10}]
  - release: gauge
  - await: fits-both
  - expect: {result: {structuredContent: {n: 7}}}
  - await: fits-neither
  - expect: {error: {kind: client}, handler: {calls: 2}}
