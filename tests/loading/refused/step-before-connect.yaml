title: Step before connect
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - list  # refused: the first step must be "connect"
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
