title: Misspelt key
clinet: sdk  # refused: unknown key "clinet"; did you mean "client"?
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
