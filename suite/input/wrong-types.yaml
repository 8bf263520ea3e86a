title: A value that cannot be read as its parameter's type is refused
covers: [input.server-validates]
server: high-level
tools:
  - from: "_tools.yaml:typed"
steps:
  - connect
  - call: {tool: typed, arguments: {string: {a: 1}}}
  - expect: &refused {error: {kind: [tool, protocol]}, handler: {calls: 0}}
  - call: {tool: typed, arguments: {string: []}}
  - expect: *refused
  - call: {tool: typed, arguments: {integer: 1.5}}
  - expect: *refused
  - call: {tool: typed, arguments: {integer: ""}}
  - expect: *refused
  - call: {tool: typed, arguments: {integer: [1]}}
  - expect: *refused
  - call: {tool: typed, arguments: {number: 2 metres}}
  - expect: *refused
  - call: {tool: typed, arguments: {boolean: perhaps}}
  - expect: *refused
  - call: {tool: typed, arguments: {boolean: 2}}
  - expect: *refused
  - call: {tool: typed, arguments: {"null": 0}}
  - expect: *refused
  - call: {tool: typed, arguments: {array: word}}
  - expect: *refused
  - call: {tool: typed, arguments: {array: {}}}
  - expect: *refused
  - call: {tool: typed, arguments: {object: []}}
  - expect: *refused
  # One bad argument among good ones.
  - call: {tool: typed, arguments: {string: a, integer: 1, object: 1}}
  - expect: *refused
  - call: {tool: typed, arguments: {string: a, integer: 1, object: {}}}
  - expect: {result: {}, handler: {calls: 1}}
