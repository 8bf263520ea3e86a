title: Misspelt operators
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {a: [{b: {$$contians: x}}]}}  # refused: did you mean "$$contains"?
  - expect: {result: {$$not: {a: {$contains: x}}}}  # refused: did you mean "$$contains"?
  - expect: {result: {$$filter: {keep: {$$typ: string}, match: []}}}  # refused: did you mean "$$type"?
