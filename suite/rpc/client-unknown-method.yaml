title: A client answers a method that it does not have with -32601
covers: [rpc.standard-codes, rpc.error-shape]
client: sdk
server: raw
revisions: "<2026-07-28"
tools: []
steps:
  - connect
  - send: {message: {jsonrpc: "2.0", id: known, method: ping}}
  - send: {message: {jsonrpc: "2.0", id: unknown, method: com.example/unheard-of}}
  - expect: {error: {kind: protocol, code: -32601}}
