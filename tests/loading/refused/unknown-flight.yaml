title: Unknown flight
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo, as: first}
  - call: {tool: echo, as: first}  # refused: already in flight
  - cancel: frist  # refused: did you mean "first"?
  - await: first
  - await: first  # refused: no call is in flight
  - release: echo  # refused: has "waits: true"
  - wait: {cancelled: ecko}  # refused: did you mean "echo"?
  - list
  - expect: {result: {}}
