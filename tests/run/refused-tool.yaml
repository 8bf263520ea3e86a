title: A tool that the SDK will not add is an outcome, and the server goes on without it
level: advice
server: high-level
tools: []
steps:
  - connect
  - mutate-schema: {tool: t, inputSchema: {type: object, properties: {a: {type: string, x-mcp-header: a b}}}}
  - expect: {error: {kind: refused}}
  - list
  - expect: {result: {tools: []}}
