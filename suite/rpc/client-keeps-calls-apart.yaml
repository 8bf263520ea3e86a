title: Calls in flight have different ids, and each caller gets the answer that bears its id
covers: [rpc.request-id-unique-in-flight, rpc.request-id-type, rpc.jsonrpc-2, rpc.no-batch]
client: sdk
server: raw
tools:
  - {name: first, handler: {waits: true, returns: one}}
  - {name: second, handler: {waits: true, returns: two}}
  - {name: third, handler: {waits: true, raises: {code: 4290, message: three}}}
steps:
  - connect
  - call: {tool: first, as: first}
  - call: {tool: second, as: second}
  - call: {tool: third, as: third}
  - expect: {history: {client: {$$filter: {keep: {method: tools/call}, match: {$$length: 3, $$unique: /id}}}}}
  - release: second
  - await: second
  - expect: {result: {content: [{text: two}]}}
  - release: third
  - await: third
  - expect: {error: {kind: protocol, code: 4290}}
  - release: first
  - await: first
  - expect: {result: {content: [{text: one}]}}
