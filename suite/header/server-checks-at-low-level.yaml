title: The low-level server checks Mcp-Param headers against the tools that its handler lists
# This API may leave the check to its user.
level: advice
covers: [header.server-checks-params]
server: low-level
revisions: ">=2026-07-28"
transports: [http]
page-size: 1
tools:
  - {name: first, handler: {returns: done}}
  - name: route
    inputSchema:
      type: object
      properties: {target: {type: object, properties: {zone: {type: string, x-mcp-header: Zone}}}}
    handler: {returns: done}
steps:
  - connect
  - call: {tool: route, arguments: {target: {zone: a}}, headers: {mcp-param-zone: a}}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: route, arguments: {target: {zone: a}}, headers: {mcp-param-zone: b}}
  - expect: &refused {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
  - call: {tool: route, arguments: {target: {zone: a}}, headers: {mcp-param-zone: null}}
  - expect: *refused
