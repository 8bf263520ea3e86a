title: An announced change does not switch off a client's checks
level: should
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - from: _tools.yaml:gauge
  - {from: "_tools.yaml:gauge", name: other}
each:
  same-tool: {changed: gauge}
  other-tool: {changed: other}
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - mutate-schema:
      tool: {$$row: changed}
      patch: [{op: add, path: /outputSchema/properties/n/maximum, value: 10}]
  # This fits no schema that the tool has ever had.
  - call: {tool: gauge, arguments: {n: high}}
  - expect: {error: {kind: client}}
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {result: {structuredContent: {n: 7}}}
