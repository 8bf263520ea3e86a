title: Over HTTP a request without a required _meta key gets -32602 with status 400
covers: [meta.missing-rejected]
server: low-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - {name: greet, handler: {returns: hello}}
each:
  revision: {meta: {io.modelcontextprotocol/protocolVersion: null}}
  capabilities: {meta: {io.modelcontextprotocol/clientCapabilities: null}}
steps:
  - connect
  - call: {tool: greet}
  - request: {method: tools/call, params: {name: greet, _meta: {$$row: meta}}}
  - expect: {error: {kind: protocol, code: -32602}, http: {status: 400}, handler: {calls: 1}}
