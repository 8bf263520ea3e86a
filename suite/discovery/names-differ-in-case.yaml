title: A client keeps apart tools whose names differ only in case
level: should
covers: [tool.name-case-sensitive, output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-11-25"
tools:
  - {name: getUser, outputSchema: {type: object, required: [camel]}, handler: {echoes: true}}
  - {name: getuser, outputSchema: {type: object, required: [lower]}, handler: {echoes: true}}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: getUser}, {name: getuser}]}}
  - call: {tool: getUser, arguments: {camel: 1}}
  - expect: {result: {structuredContent: {camel: 1}}, handler: {calls: 1}}
  - call: {tool: getuser, arguments: {lower: 1}}
  - expect: {result: {structuredContent: {lower: 1}}, handler: {calls: 1}}
  - call: {tool: getUser, arguments: {lower: 1}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
  - call: {tool: getuser, arguments: {camel: 1}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
