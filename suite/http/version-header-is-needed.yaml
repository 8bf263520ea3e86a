title: A request without MCP-Protocol-Version is not served as a stateless one
covers: [http.version-header-missing]
server: low-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:quick"
steps:
  - connect
  - call: {tool: quick}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: quick, headers: {mcp-protocol-version: null}}
  - expect:
      any-of:
        - {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
        # The server may read it as 2025-03-26, and then ask for a session or answer in that way.
        - {error: {kind: [protocol, transport], message: {$$regex: "[Ss]ession"}}, http: {status: 400}}
        - result: {resultType: {$$absent: true}}
