title: Bad schemas
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {$$schema: {type: text}}}  # refused: invalid schema
  - expect: {result: {$$schema: {properties: {a: {requird: [b]}}}}}  # refused: did you mean "required"?
  - expect: {result: {$$schema: {$ref: "#/$defs/gone"}}}  # refused: gone
  - expect: {result: {$$schema: {$ref: "#"}}}  # refused: leads back to itself
