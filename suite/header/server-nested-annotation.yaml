title: An annotation in a nested model is listed where clients can reach it, and is checked
# An API that cannot list it so may refuse the tool, and then breaks no rule.
level: advice
covers: [header.annotation-reachable, header.server-checks-params]
server: high-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - name: route
    inputSchema:
      type: object
      properties:
        target:
          type: object
          properties: {zone: {type: string, x-mcp-header: Zone}}
          required: [zone]
      required: [target]
    handler: {returns: done}
steps:
  - connect
  - list
  - expect:
      tools: {route: {inputSchema: {properties: {target: {properties: {zone: {x-mcp-header: Zone}}}}}}}
  - call: {tool: route, arguments: {target: {zone: a}}, headers: {mcp-param-zone: a}}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: route, arguments: {target: {zone: a}}, headers: {mcp-param-zone: b}}
  - expect: {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
