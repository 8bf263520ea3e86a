title: Memory with one raw server
client: sdk
server: [raw, low-level]
transports: [memory]  # refused: can never run
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
