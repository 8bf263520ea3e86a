title: Handler of no tool
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: ecoh}
  - expect: {handler: {calls: 0}}  # refused: never has a tool "ecoh"; did you mean "echo"?
  - expect: {handler: {tool: other, calls: 0}}  # refused: never has a tool "other"
