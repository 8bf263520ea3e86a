title: Over stdio, annotations do not get in the way of a listing or a call
level: advice
covers: [header.stdio-ignores]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [stdio]
tools:
  - name: invalid
    inputSchema: {type: object, properties: {region: {type: number, x-mcp-header: not a token}}}
  - from: "_tools.yaml:route"
steps:
  - connect
  - list
  - expect: {tools: {route: {inputSchema: {properties: {region: {x-mcp-header: Region}}}}}}
  - call: {tool: route, arguments: {region: " météo\n"}}
  - expect: {handler: {calls: 1, arguments: {$$exact: {region: " météo\n"}}}}
