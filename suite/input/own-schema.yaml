title: Each call is checked against its own tool's schema, as that is at the time
covers: [input.server-validates]
server: high-level
tools:
  - name: count
    inputSchema: &integer {type: object, properties: {value: {type: integer}}, required: [value]}
    handler: {returns: done}
  - name: spell
    inputSchema: &string
      {type: object, properties: {value: {type: string, pattern: "^[a-z]+$"}}, required: [value]}
    handler: {returns: done}
steps:
  - connect
  - call: {tool: count, arguments: {value: 7}}
  - call: {tool: spell, arguments: {value: seven}}
  - call: {tool: count, arguments: {value: seven}}
  - expect: &refused {error: {kind: [tool, protocol]}, handler: {calls: 1}}
  - call: {tool: spell, arguments: {value: 7}}
  - expect: *refused
  - mutate-schema: {tool: count, inputSchema: *string, notify: false}
  - call: {tool: count, arguments: {value: 7}}
  - expect: *refused
  - call: {tool: count, arguments: {value: seven}}
  - expect: {result: {}, handler: {calls: 2}}
