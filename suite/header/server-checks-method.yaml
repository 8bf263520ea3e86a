title: The server refuses a request whose Mcp-Method is missing or at odds with the body
covers: [header.server-rejects-mismatch, header.names-case-insensitive]
server: low-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - {name: route, handler: {returns: done}}
steps:
  - connect
  - call: {tool: route}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: route, headers: {mcp-method: null}}
  - expect: &refused {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
  - call: {tool: route, headers: {mcp-method: ""}}
  - expect: *refused
  - call: {tool: route, headers: {mcp-method: tools/list}}
  - expect: *refused
  - call: {tool: route, headers: {mcp-method: Tools/Call}}
  - expect: *refused
  # Only Mcp-Name and Mcp-Param headers may be wrapped.
  - call: {tool: route, headers: {mcp-method: "=?base64?dG9vbHMvY2FsbA==?="}}
  - expect: *refused
  - request: {method: tools/list, headers: {mcp-method: null}}
  - expect: *refused
  - request: {method: server/discover, headers: {mcp-method: tools/list}}
  - expect: *refused
  - request:
      method: subscriptions/listen
      params: {notifications: {toolsListChanged: true}}
      headers: {mcp-method: tools/list}
  - expect: *refused
