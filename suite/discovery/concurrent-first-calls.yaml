title: Calls that overlap before any listing are each checked
level: advice
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - {from: "_tools.yaml:gauge", handler: {waits: true, echoes: true}}
steps:
  - connect
  - call: {tool: gauge, arguments: {n: 7}, as: valid}
  - call: {tool: gauge, arguments: {n: high}, as: invalid}
  - release: gauge
  - await: valid
  - expect: {result: {structuredContent: {n: 7}}}
  - await: invalid
  - expect: {error: {kind: client}, handler: {calls: 2}}
