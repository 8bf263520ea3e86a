title: An MCP-Protocol-Version that disagrees with _meta gets status 400 and -32020
covers: [http.version-header-mismatch]
server: low-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:quick"
each:
  unknown-in-the-header: {header: 2999-01-01, body: 2026-07-28}
  unknown-in-the-body: {header: 2026-07-28, body: 2999-01-01}
  handshake-era-in-the-header: {header: 2025-11-25, body: 2026-07-28}
steps:
  - connect
  - call: {tool: quick}
  - expect: {result: {content: [{text: done}]}}
  - call:
      tool: quick
      meta: {io.modelcontextprotocol/protocolVersion: {$$row: body}}
      headers: {mcp-protocol-version: {$$row: header}}
  - expect: {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
