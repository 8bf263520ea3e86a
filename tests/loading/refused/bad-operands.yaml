title: Bad operands
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {$$type: dict}}  # refused: cannot be "dict"
  - expect: {result: {$$length: two}}  # refused: must be a mapping or a whole number
  - expect: {result: {$$length: -1}}  # refused: at least 0
  - expect: {result: {a: {$$absent: false}}}  # refused: cannot be false
  - expect: {result: {a: {$$absent: true, b: 1}}}  # refused: beside other keys
  - expect: {result: {$$not: {$$absent: true}}}  # refused: must be the value of one
  - expect: {result: {$$unique: name}}  # refused: must be a JSON Pointer
  - expect: {result: {$$filter: {keep: 1}}}  # refused: is missing the key "match"
  - expect: {result: {$$any-of: {a: 1}}}  # refused: must be a list
  - expect: {result: {$$regex: "("}}  # refused: not an ECMA-262 pattern
  - expect: {handler: {calls: "1"}}  # refused: whole number
