title: A server takes a request that does not name its client
level: advice
server: low-level
revisions: ">=2026-07-28"
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect: {handshake: false}
  - request: {method: tools/call, params: {name: greet, _meta: {io.modelcontextprotocol/clientInfo: null}}}
  - expect: {result: {content: [{text: hello}]}}
