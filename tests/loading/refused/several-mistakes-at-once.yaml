title: Several mistakes at once
covers: [input.validates]  # refused: unknown requirement
tools: [{name: echo, descripton: Echoes}]  # refused: did you mean "description"?
steps:
  - connect
  - call: {tool: echo, timeout: 1}  # refused: needs "client: sdk"
  - expect: {reslut: {}}  # refused: did you mean "result"?
  - await: first  # refused: no call is in flight
