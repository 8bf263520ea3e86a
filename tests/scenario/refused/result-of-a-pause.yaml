title: Result of a mutation
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - pause: 1
  - expect: {result: {}}  # refused: has no outcome
