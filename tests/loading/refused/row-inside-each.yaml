title: Row inside each
each:
  only: {a: {$$row: b}}  # refused: belongs outside "each"
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
