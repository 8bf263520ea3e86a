title: Http on any transport
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {http: {status: 200}}  # refused: needs "transports: [http]"
  - expect: {wire: {http: []}}  # refused: needs "transports: [http]"
