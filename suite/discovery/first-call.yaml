title: The first call on a connection is checked like any other, though the caller never listed
level: advice
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - from: _tools.yaml:gauge
    handler:
      - {when: {prose: true}, returns: seven}
      - {echoes: true}
each:
  mistyped: {arguments: {n: high}}
  unstructured: {arguments: {prose: true}}
steps:
  - connect
  - call: {tool: gauge, arguments: {$$row: arguments}}
  - expect: {error: {kind: client}, handler: {calls: 1}}
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {result: {structuredContent: {n: 7}}, handler: {calls: 2}}
