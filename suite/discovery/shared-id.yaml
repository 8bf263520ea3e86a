title: Two tools whose schemas have the same $id are each checked against their own
# JSON Schema lets a URI identify only one schema, so a client may also refuse such a pair.
level: advice
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - name: count
    outputSchema: {$id: "https://example.com/out", type: object, properties: {n: {type: integer}}}
    handler: {echoes: true}
  - name: label
    outputSchema: {$id: "https://example.com/out", type: object, properties: {n: {type: string}}}
    handler: {echoes: true}
steps:
  - connect
  - list
  - call: {tool: count, arguments: {n: 7}}
  - call: {tool: count, arguments: {n: high}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
  - call: {tool: label, arguments: {n: 7}}
  - expect: {error: {kind: client}, handler: {calls: 1}}
  - call: {tool: label, arguments: {n: high}}
  - expect: {result: {structuredContent: {n: high}}}
