title: Result of a mutation
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - mutate-schema: {tool: echo, remove: true}
  - expect: {result: {}}  # refused: has no outcome
