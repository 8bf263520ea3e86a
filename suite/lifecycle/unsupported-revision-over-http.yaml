title: Over HTTP a request in a revision that the server lacks gets -32022 with status 400
covers: [version.unsupported-error]
server: low-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - call: {tool: greet}
  - call:
      tool: greet
      meta: {io.modelcontextprotocol/protocolVersion: 2099-01-01}
      headers: {MCP-Protocol-Version: 2099-01-01}
  - expect:
      error: {kind: protocol, code: -32022, data: {requested: 2099-01-01, supported: {$$contains: 2026-07-28}}}
      http: {status: 400}
      handler: {calls: 1}
