title: A request without a required _meta key gets -32602, though an earlier request had it
covers: [meta.missing-rejected, version.no-connection-state]
server: low-level
revisions: ">=2026-07-28"
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
each:
  revision: {meta: {io.modelcontextprotocol/protocolVersion: null}}
  capabilities: {meta: {io.modelcontextprotocol/clientCapabilities: null}}
steps:
  - connect
  - call: {tool: greet}
  - request: {method: tools/call, params: {name: greet, _meta: {$$row: meta}}}
  - expect: {error: {kind: protocol, code: -32602}, handler: {calls: 1}}
