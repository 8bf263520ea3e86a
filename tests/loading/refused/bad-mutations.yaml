title: Bad mutations
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - mutate-schema: {tool: echo, patch: [{op: remove, path: /outputSchema}]}  # refused: cannot remove "/outputSchema"
  - mutate-schema: {tool: echo, patch: [{op: replace, path: /name, value: other}]}  # refused: it changes the name
  - mutate-schema: {tool: ech, remove: true}  # refused: did you mean "echo"?
  - mutate-schema: {tool: echo, patch: [{op: add, path: /title}]}  # refused: is missing the key "value"
  - list
  - expect: {result: {}}
