title: Misspelt placeholders
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo, arguments: {$$rwo: a}}  # refused: did you mean "$$row"?
  - call: {tool: echo, arguments: {$$url: {}, b: 1}}  # refused: stands alone
  - list
  - expect: {result: {}}
