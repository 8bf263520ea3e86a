title: The raw client sends what it is told to, and sees the server out
level: advice
server: [raw, low-level]
revisions: [2025-06-18]
tools: []
steps:
  - connect: {handshake: false}
  - request:
      method: initialize
      id: first
      params: {protocolVersion: "2025-06-18", capabilities: {}, clientInfo: {name: n, version: v}}
  - expect: {result: {protocolVersion: "2025-06-18"}, wire: {server: [{id: first}]}}
  - send: {message: {jsonrpc: "2.0", method: notifications/initialized}}
  - send: {message: {jsonrpc: "2.0", id: 0, method: ping}}
  - expect: {result: {$$exact: {}}, history: {client: {$$length: 3}}}
  - disconnect
