title: A client does not fetch what a schema's $ref points to
level: {$$row: level}
covers: {$$row: covers}
client: [sdk, guarded]
server: raw
revisions: {$$row: revisions}
tools:
  - name: remote
    inputSchema: &remote
      type: object
      properties: {n: {$ref: {$$url: {type: integer}}}}
    outputSchema: *remote
    handler: {echoes: true}
  - from: _tools.yaml:gauge
each:
  forbidden:
    level: must
    covers: [schema.no-network-ref, security.client-ref-rules]
    revisions: ">=2026-07-28"
  unwise: {level: advice, covers: [], revisions: ">=2025-06-18,<2026-07-28"}
steps:
  - connect
  - list
  - expect: &either {any-of: [{result: {}}, {error: {kind: client}}]}
  - call: {tool: remote, arguments: {n: 7}}
  - expect: *either
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {result: {structuredContent: {n: 7}}, fetches: 0}
