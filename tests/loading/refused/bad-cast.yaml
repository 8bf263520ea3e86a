title: Bad cast
client: python  # refused: use raw, sdk, guarded
server: []  # refused: "server" is empty
transports: [http, http]  # refused: has the same item twice
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
