title: Replies without the raw server
replies: [{to: tools/call, silent: true}]  # refused: needs "server: raw"
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
