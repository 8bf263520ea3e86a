title: A cancellation that crosses the answer to server/discover does not settle the revision of later requests
covers: [version.no-connection-state, cancel.races]
server: low-level
revisions: ">=2026-07-28"
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect: {handshake: false}
  - request: {method: server/discover, id: probe}
  - send: {message: {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: probe}}}
  - call: {tool: greet}
  - expect: {result: {resultType: complete, content: [{text: hello}]}}
