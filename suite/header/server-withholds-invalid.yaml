title: A tool with an invalid annotation is refused when it is registered, or is listed without it
# The annotation is the application's, so an SDK that passes it on breaks no rule itself.
level: advice
covers:
  - header.annotation-token
  - header.annotation-unique
  - header.annotation-types
  - header.annotation-reachable
server: high-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
each:
  not-a-token:
    properties: {a: {type: string, x-mcp-header: My Region}}
    listed: {a: {x-mcp-header: My Region}}
  name-used-twice:
    properties: {a: {type: string, x-mcp-header: Region}, b: {type: string, x-mcp-header: REGION}}
    listed: {a: {x-mcp-header: Region}, b: {x-mcp-header: REGION}}
  on-a-number:
    properties: {a: {type: number, x-mcp-header: Ratio}}
    listed: {a: {x-mcp-header: Ratio}}
  in-an-array:
    properties: {a: {type: array, items: {type: string, x-mcp-header: Region}}}
    listed: {a: {items: {x-mcp-header: Region}}}
steps:
  - connect
  - mutate-schema:
      tool: invalid
      inputSchema: {type: object, properties: {$$row: properties}}
      notify: false
  - expect: {any-of: [{error: {kind: refused}}, {result: {}}]}
  - list
  - expect:
      tools: {route: {inputSchema: {properties: {region: {x-mcp-header: Region}}}}}
      result:
        tools: {$$not: {$$contains: {name: invalid, inputSchema: {properties: {$$row: listed}}}}}
