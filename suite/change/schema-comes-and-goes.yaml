title: A client follows a tool that appears, loses its output schema and gains another
level: should
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools: []
steps:
  - connect
  - list
  - mutate-schema:
      tool: gauge
      outputSchema: {type: object, required: [n]}
      handler: [{when: {prose: true}, returns: seven}, {echoes: true}]
  - list
  - call: {tool: gauge, arguments: {n: 7}}
  - call: {tool: gauge, arguments: {level: 7}}
  - expect: {error: {kind: client}, handler: {calls: 2}}

  - mutate-schema: {tool: gauge, outputSchema: null}
  - list
  - call: {tool: gauge, arguments: {level: 7}}
  - expect: {result: {structuredContent: {level: 7}}}
  - call: {tool: gauge, arguments: {prose: true}}
  - expect: {result: {content: [{text: seven}]}}

  - mutate-schema: {tool: gauge, outputSchema: {type: object, required: [level]}}
  - list
  - call: {tool: gauge, arguments: {level: 7}}
  - call: {tool: gauge, arguments: {n: 7}}
  - expect: {error: {kind: client}, handler: {calls: 6}}
