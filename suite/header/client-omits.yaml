title: The client sends no header for an argument that is null or not given
covers: [header.omit-null-or-absent]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - name: route
    inputSchema:
      type: object
      properties:
        region: {type: string, default: west, x-mcp-header: Region}
        # Every JavaScript object inherits a `constructor`.
        constructor: {type: string, x-mcp-header: Maker}
        target: {type: object, properties: {zone: {type: string, x-mcp-header: Zone}}}
    handler: {returns: done}
steps:
  - connect
  - list
  - call: {tool: route, arguments: {region: east, constructor: acme, target: {zone: b}}}
  - expect:
      wire:
        http:
          $$filter:
            keep: &call {request: {body: {method: tools/call}}}
            match:
              - request: {headers: {mcp-param-region: east, mcp-param-maker: acme, mcp-param-zone: b}}
  - call: {tool: route, arguments: {}}
  - expect: &omitted
      result: {content: [{text: done}]}
      wire:
        http:
          $$filter:
            keep: *call
            match:
              - request:
                  headers:
                    mcp-param-region: {$$absent: true}
                    mcp-param-maker: {$$absent: true}
                    mcp-param-zone: {$$absent: true}
  - call: {tool: route}
  - expect: *omitted
  - call: {tool: route, arguments: {zone: a, Region: b, target: {region: c}}}
  - expect: *omitted
  - call: {tool: route, arguments: {region: null, target: {zone: null}}}
  - expect: *omitted
  - call: {tool: route, arguments: {target: null}}
  - expect: *omitted
