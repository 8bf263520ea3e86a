title: A server runs nothing for a line that is no request, and serves the next one
level: advice
server: low-level
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
  - {name: untouched, handler: {returns: ran}}
steps:
  - connect
  - send: {text: "not JSON"}
  - send: {text: ""}
  - send: {text: "42"}
  - send: {text: "{}"}
  - send: {text: '{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "untouched"'}
  - send: {text: '{"jsonrpc": "2.0", "id": null, "method": "tools/call", "params": {"name": "untouched"}}'}
  - send: {text: '{"jsonrpc": "1.0", "id": 2, "method": "tools/call", "params": {"name": "untouched"}}'}
  - send: {message: {jsonrpc: "2.0", id: never-asked, result: {}}}
  # An error for one of those lines may name no request, and so be taken for this one's.
  - request: {method: tools/call, params: {name: greet}, id: next, as: next}
  - wait: {server: {id: next}}
  - expect: {result: {result: {content: [{text: hello}]}}, handler: {tool: untouched, calls: 0}}
