title: Missing row key
each:
  first: {name: echo}
  second: {nmae: echo}
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: {$$row: name}}  # refused: in row "second": the row has no key "name"; did you mean "nmae"?
  - list
  - expect: {result: {}}
