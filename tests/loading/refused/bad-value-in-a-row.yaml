title: Bad value in a row
each:
  good: {wanted: {result: {}}}
  bad: {wanted: {result: {$$typo: 1}}}  # refused: in row "bad": unknown key "$$typo"
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {$$row: wanted}
