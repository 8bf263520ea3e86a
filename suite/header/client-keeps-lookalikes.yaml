title: The client does not take other uses of the word x-mcp-header for an annotation
covers: [header.client-drops-invalid-tool, header.client-mirrors]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - name: route
    inputSchema:
      type: object
      properties:
        region: {type: string, x-mcp-header: Region}
        x-mcp-header: {type: string}
        settings:
          type: object
          default: &data {type: number, x-mcp-header: not a token}
          examples: [*data]
          enum: [*data]
          const: *data
    handler: {returns: done}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: route}]}}
  - call: {tool: route, arguments: {region: west, x-mcp-header: east}}
  - expect:
      result: {content: [{text: done}]}
      wire:
        http:
          $$filter:
            keep: {request: {body: {method: tools/call}}}
            match: [{request: {headers: {mcp-param-region: west}}}]
