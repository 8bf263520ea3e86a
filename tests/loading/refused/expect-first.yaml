title: Expect first
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - expect: {result: {}}  # refused: there is none
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
