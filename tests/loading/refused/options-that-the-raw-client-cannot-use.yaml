title: Options that the raw client cannot use
transports: [stdio]
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo, timeout: 1}  # refused: needs "client: sdk"
  - call: {tool: echo, headers: {a: b}}  # refused: needs HTTP
  - send: {verb: GET}  # refused: needs "transports: [http]"
  - listen: {id: 1}  # refused: 2026-07-28
  - list
  - expect: {result: {}}
