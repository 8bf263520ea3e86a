title: The client drops invalid tools from every page, and only while they are invalid
covers: [header.client-drops-invalid-tool]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
page-size: 1
tools:
  - name: first
    inputSchema: &invalid {type: object, properties: {region: {type: number, x-mcp-header: Region}}}
  - from: "_tools.yaml:route"
  - {name: last, inputSchema: *invalid}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: route}]}}
  - mutate-schema: {tool: route, inputSchema: *invalid}
  - mutate-schema:
      tool: last
      patch: [{op: replace, path: /inputSchema/properties/region/type, value: string}]
  - list
  - expect: {result: {tools: [{name: last}]}}
