title: After an announced change, a client does not go by the old schema, nor by none
level: advice
covers: [change.client-relists]
link: https://github.com/modelcontextprotocol/python-sdk/pull/2441
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - from: _tools.yaml:gauge
each:
  fits-old-only:
    n: 7
    outcome: {error: {kind: client}}
  fits-new-only:
    n: high
    # A client may hold the call back, but not make it and then apply the old schema.
    outcome:
      any-of:
        - result: {structuredContent: {n: high}}
        - {error: {kind: client}, handler: {calls: 1}}
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - mutate-schema:
      tool: gauge
      patch: [{op: replace, path: /outputSchema/properties/n/type, value: string}]
  - call: {tool: gauge, arguments: {n: {$$row: n}}}
  - expect: {$$row: outcome}
  - call: {tool: gauge, arguments: {n: [neither]}}
  - expect: {error: {kind: client}}
  - list
  - call: {tool: gauge, arguments: {n: high}}
  - expect: {result: {structuredContent: {n: high}}}
