title: A server tells the client of a line that it cannot read, so that nobody waits for an answer
# JSON-RPC shows these answers in its examples, but MCP forbids the client to send such a line.
level: advice
server: low-level
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
each:
  not-json: {text: '{"jsonrpc": "2.0", "id": 1, "method"', code: -32700}
  not-a-request: {text: '{"jsonrpc": "2.0", "id": 1, "method": 5}', code: -32600}
steps:
  - connect
  - send: {text: {$$row: text}}
  - request: {method: tools/call, params: {name: greet}, id: next, as: next}
  - wait: {server: {id: next}}
  - expect: {history: {server: {$$contains: {error: {code: {$$row: code}}}}}}
