title: Result of a pause
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - pause: 1
  - expect: {result: {}}  # refused: has no outcome
