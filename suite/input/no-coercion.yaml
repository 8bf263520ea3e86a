title: A value that the listed schema rejects is refused, not converted
# The specification asks for validation, but does not say that the schema is its measure.
level: advice
covers: [input.server-validates]
server: high-level
tools:
  - from: "_tools.yaml:typed"
each:
  digits-for-integer: {right: {integer: 5}, wrong: {integer: "5"}}
  boolean-for-integer: {right: {integer: 1}, wrong: {integer: true}}
  nan-for-number: {right: {number: 0.5}, wrong: {number: NaN}}
  word-for-boolean: {right: {boolean: false}, wrong: {boolean: "false"}}
  number-for-string: {right: {string: "5"}, wrong: {string: 5}}
  json-for-array: {right: {array: [1]}, wrong: {array: "[1]"}}
  null-for-optional: {right: {}, wrong: {integer: null}}
steps:
  - connect
  - call: {tool: typed, arguments: {$$row: right}}
  - expect: {handler: {calls: 1, arguments: {$$exact: {$$row: right}}}}
  - call: {tool: typed, arguments: {$$row: wrong}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 1}}
