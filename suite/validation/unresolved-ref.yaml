title: A client does not take an external $ref that it cannot resolve to allow everything
level: should
covers: [schema.unresolved-ref-rejected, security.client-ref-rules]
client: [sdk, guarded]
server: raw
revisions: ">=2026-07-28"
tools:
  - from: _tools.yaml:gauge
  - from: _tools.yaml:gauge
    name: remote
    outputSchema: {type: object, properties: {n: {$ref: {$$url: {type: integer}}}}}
  - from: _tools.yaml:gauge
    name: named
    outputSchema: {type: object, properties: {n: {$ref: "urn:example:count"}}}
steps:
  - connect
  - list
  - expect: {any-of: [{tools: {gauge: {}}}, {error: {kind: client}}]}
  - call: {tool: remote, arguments: {n: high}}
  - expect: {error: {kind: client}}
  - call: {tool: named, arguments: {n: high}}
  - expect: {error: {kind: client}}
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {result: {structuredContent: {n: 7}}}
