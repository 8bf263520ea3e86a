title: Reply with two answers
server: raw
replies: [{to: tools/call, silent: true, result: {}}]  # refused: takes only one of
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
