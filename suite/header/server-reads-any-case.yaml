title: The server reads header names in any letter case
covers: [header.names-case-insensitive]
server: high-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
steps:
  - connect
  - call:
      tool: route
      arguments: {region: west}
      headers:
        MCP-PROTOCOL-VERSION: 2026-07-28
        MCP-METHOD: tools/call
        MCP-NAME: route
        MCP-PARAM-REGION: west
  - expect: {result: {content: [{text: done}]}}
  - call:
      tool: route
      arguments: {region: west}
      headers: {mcp-method: tools/call, mCP-nAME: route, mcp-param-region: west}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: route, arguments: {region: west}, headers: {MCP-PARAM-REGION: east}}
  - expect: {error: {kind: protocol, code: -32020}, handler: {calls: 2}}
