title: A malformed or unserved revision in MCP-Protocol-Version gets status 400
covers: [http.version-header-bad-400]
server: low-level
revisions: [2025-06-18, 2025-11-25]
transports: [http]
tools:
  - from: "_tools.yaml:quick"
steps:
  - connect
  - call: {tool: quick}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: quick, headers: {mcp-protocol-version: 1999-01-01}}
  - expect: &refused {http: {status: 400}, handler: {calls: 1}}
  - call: {tool: quick, headers: {mcp-protocol-version: 2999-01-01}}
  - expect: *refused
  - call: {tool: quick, headers: {mcp-protocol-version: latest}}
  - expect: *refused
  - call: {tool: quick, headers: {mcp-protocol-version: 2025-06-18-beta}}
  - expect: *refused
  - call: {tool: quick}
  - expect: {result: {content: [{text: done}]}}
