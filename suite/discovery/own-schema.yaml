title: Each tool is checked against its own schema, whatever it is called
level: should
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
tools:
  - {name: a.b, outputSchema: {type: object, required: [dot]}, handler: {echoes: true}}
  - {name: a-b, outputSchema: {type: object, required: [dash]}, handler: {echoes: true}}
  - {name: a_b, outputSchema: {type: object, required: [line]}, handler: {echoes: true}}
  - {name: a, handler: {returns: free}}
  # Names that every JavaScript object already has.
  - {name: __proto__, outputSchema: {type: object, required: [own]}, handler: {echoes: true}}
  - {name: constructor, handler: {returns: free}}
steps:
  - connect
  - list
  - call: {tool: a.b, arguments: {dot: 1}}
  - call: {tool: a-b, arguments: {dash: 1}}
  - call: {tool: a_b, arguments: {line: 1}}
  - call: {tool: __proto__, arguments: {own: 1}}
  - call: {tool: a}
  - call: {tool: constructor}
  - call: {tool: a.b, arguments: {dash: 1, line: 1}}
  - expect: &refused {error: {kind: client}, handler: {calls: 2}}
  - call: {tool: a-b, arguments: {dot: 1, line: 1}}
  - expect: *refused
  - call: {tool: a_b, arguments: {dot: 1, dash: 1}}
  - expect: *refused
  - call: {tool: __proto__, arguments: {dot: 1}}
  - expect: *refused
