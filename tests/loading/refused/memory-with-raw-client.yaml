title: Memory with raw client
transports: [memory]  # refused: memory needs the SDK at both ends
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
