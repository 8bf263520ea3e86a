title: Result with error
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}, error: {kind: tool}}  # refused: both result and error
