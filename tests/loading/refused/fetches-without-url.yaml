title: Fetches without url
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {fetches: 0}  # refused: there is no $$url
