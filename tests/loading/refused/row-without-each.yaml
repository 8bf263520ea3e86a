title: Row without each
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: {$$row: name}}  # refused: there is no "each"
  - list
  - expect: {result: {}}
