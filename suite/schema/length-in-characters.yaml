title: The length of a string is counted in characters, as its listed schema means it
level: advice
server: high-level
tools:
  - name: take
    inputSchema: {type: object, properties: {value: {type: string, minLength: 2, maxLength: 2}}}
    handler: {returns: done}
steps:
  - connect
  - call: {tool: take, arguments: {value: 大小}}
  - expect: {handler: {calls: 1}}
  # Each of these takes two UTF-16 code units.
  - call: {tool: take, arguments: {value: 📏📐}}
  - expect: {handler: {calls: 2}}
  - call: {tool: take, arguments: {value: 📏}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 2}}
