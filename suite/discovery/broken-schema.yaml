title: A tool whose output schema does not compile yields no unchecked result
level: advice
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - from: _tools.yaml:gauge
  - from: _tools.yaml:gauge
    name: broken
    outputSchema: {type: object, properties: {n: {$$row: schema}}}
each:
  unknown-type: {schema: {type: whole}}
  bad-pattern: {schema: {type: string, pattern: "("}}
  dangling-ref: {schema: {$ref: "#/$defs/missing"}}
steps:
  - connect
  - list
  - expect: {any-of: [{tools: {gauge: {}}}, {error: {kind: client}}]}
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {result: {structuredContent: {n: 7}}}
  - call: {tool: broken, arguments: {n: high}}
  - expect: {error: {kind: client}}
