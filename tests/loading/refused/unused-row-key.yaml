title: Unused row key
each:
  only: {name: echo}  # refused: no $$row uses "name"
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
