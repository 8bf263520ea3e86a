title: With a name listed twice, a result that breaks either schema does not reach the caller
level: advice
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - {name: twin, outputSchema: {type: object, required: [first]}, handler: {echoes: true}}
  - {name: twin, outputSchema: {type: object, required: [last]}, handler: {echoes: true}}
  - from: _tools.yaml:gauge
steps:
  - connect
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {result: {structuredContent: {n: 7}}}
  - call: {tool: twin, arguments: {first: 1}}
  - expect: {error: {kind: client}}
  - call: {tool: twin, arguments: {last: 1}}
  - expect: {error: {kind: client}}
