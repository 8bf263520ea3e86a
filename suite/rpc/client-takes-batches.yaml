title: In 2025-03-26 a client answers a request that comes in a batch
covers: [rpc.batch-receive]
client: sdk
server: raw
revisions: [2025-03-26]
transports: [stdio]
timeout: 4
tools: []
steps:
  - connect
  - send: {message: {jsonrpc: "2.0", id: alone, method: ping}}
  - expect: {wire: {client: {$$contains: {id: alone}}}}
  - send: {message: [{jsonrpc: "2.0", id: batched, method: ping}]}
  - wait: {client: {id: batched, result: {$$type: object}}}
