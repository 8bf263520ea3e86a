title: Where a server refuses an HTTP body with a JSON-RPC error, the code is the standard one
covers: [rpc.standard-codes]
server: low-level
transports: [http]
tools:
  - {name: greet, handler: {returns: hello}}
each:
  not-json: {text: '{"jsonrpc": "2.0", "id": 1, "method"', code: -32700}
  not-a-request: {text: '{"jsonrpc": "2.0", "id": 1, "method": 5}', code: -32600}
steps:
  - connect
  - call: {tool: greet}
  - send: {text: {$$row: text}, reply: true}
  - expect:
      any-of:
        - error: {kind: protocol, code: {$$row: code}}
        - {http: {status: 400}, error: {kind: transport}}
