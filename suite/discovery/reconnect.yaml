title: A new connection does not go by the schemas of the one before
level: should
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - from: _tools.yaml:gauge
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - mutate-schema:
      tool: gauge
      patch: [{op: replace, path: /outputSchema/properties/n/type, value: string}]
      notify: false
  - connect
  - list
  - call: {tool: gauge, arguments: {n: high}}
  - expect: {result: {structuredContent: {n: high}}}
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {error: {kind: client}, handler: {calls: 3}}
