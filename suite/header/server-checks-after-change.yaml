title: The server checks the headers that the tool names now, not those that it named before
covers: [header.server-checks-params]
server: high-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
steps:
  - connect
  - call: {tool: route, arguments: {region: west}, headers: {mcp-param-region: west}}
  - mutate-schema:
      tool: route
      patch: [{op: replace, path: /inputSchema/properties/region/x-mcp-header, value: Zone}]
      notify: false
  - call:
      tool: route
      arguments: {region: west}
      headers: {mcp-param-region: west, mcp-param-zone: null}
  - expect: {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
  - call:
      tool: route
      arguments: {region: west}
      headers: {mcp-param-region: null, mcp-param-zone: west}
  - expect: {result: {content: [{text: done}]}}
