title: A request without MCP-Protocol-Version is served, as for a client of 2025-03-26
level: should
covers: [http.version-header-default]
server: low-level
revisions: [2025-06-18, 2025-11-25]
transports: [http]
tools:
  - from: "_tools.yaml:quick"
steps:
  - connect
  - call: {tool: quick, headers: {mcp-protocol-version: null}}
  - expect: {result: {content: [{text: done}]}}
