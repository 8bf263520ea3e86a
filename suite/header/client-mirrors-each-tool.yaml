title: The client mirrors by the latest listed schema of the tool that it calls
covers: [header.client-mirrors]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
page-size: 2
tools:
  - from: "_tools.yaml:route"
  - name: plain
    inputSchema: {type: object, properties: {region: {type: string}}}
    handler: {returns: done}
  - name: on_second_page
    inputSchema: {type: object, properties: {region: {type: string, x-mcp-header: Zone}}}
    handler: {returns: done}
steps:
  - connect
  - list
  - call: {tool: route, arguments: {region: a}}
  - call: {tool: on_second_page, arguments: {region: b}}
  - call: {tool: plain, arguments: {region: c}}
  - mutate-schema:
      tool: route
      patch: [{op: replace, path: /inputSchema/properties/region/x-mcp-header, value: Zone}]
  - list
  - call: {tool: route, arguments: {region: d}}
  - mutate-schema:
      tool: route
      patch: [{op: remove, path: /inputSchema/properties/region/x-mcp-header}]
  - list
  - call: {tool: route, arguments: {region: e}}
  - expect:
      history:
        http:
          $$filter:
            keep: {request: {body: {method: tools/call}}}
            match:
              - request: {headers: {mcp-param-region: a, mcp-param-zone: &none {$$absent: true}}}
              - request: {headers: {mcp-param-region: *none, mcp-param-zone: b}}
              - request: {headers: {mcp-param-region: *none, mcp-param-zone: *none}}
              - request: {headers: {mcp-param-region: *none, mcp-param-zone: d}}
              - request: {headers: {mcp-param-region: *none, mcp-param-zone: *none}}
