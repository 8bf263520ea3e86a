title: The raw server sends a request of its own, and the client's answer is the result
level: advice
client: sdk
server: raw
revisions: [2025-11-25]
tools: []
steps:
  - connect
  - wait: {client: {method: notifications/initialized}}
  - send: {message: {jsonrpc: "2.0", id: p, method: ping}}
  - expect: {result: {$$exact: {}}}
