title: After a silent change, a client goes by the listing that it last gave its caller
level: should
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2026-07-28"
tools:
  - from: _tools.yaml:gauge
replies:
  - {to: tools/list, patch: [{op: replace, path: /result/ttlMs, value: 600000}]}
steps:
  - connect
  - list
  - mutate-schema:
      tool: gauge
      patch: [{op: add, path: /outputSchema/properties/n/maximum, value: 10}]
      notify: false
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - call: {tool: gauge, arguments: {n: high}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
  - call: {tool: gauge, arguments: {n: 99}}
  - expect:
      any-of:
        - error: {kind: client}
        - result: {structuredContent: {n: 99}}
          history: {client: {$$filter: {keep: {method: tools/list}, match: {$$length: 1}}}}
