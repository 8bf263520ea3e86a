title: Repeated key
level: must
level: advice  # refused: the key "level" is repeated
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
