title: A tool that was announced but never listed yields no unchecked result
level: advice
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools: [{name: first}]
steps:
  - connect
  - list
  - mutate-schema:
      tool: gauge
      outputSchema: {type: object, properties: {n: {type: integer}}}
      handler: {echoes: true}
  - call: {tool: gauge, arguments: {n: high}}
  - expect: {error: {kind: client}}
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {result: {structuredContent: {n: 7}}}
