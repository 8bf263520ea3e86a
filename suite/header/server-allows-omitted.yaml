title: The server demands no header for an argument that is null or not given
covers: [header.server-allows-omitted]
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
  - name: with_default
    inputSchema:
      type: object
      properties: {region: {type: string, default: west, x-mcp-header: Region}}
    handler: {returns: done}
steps:
  - connect
  - call: {tool: route}
  - expect: &done {result: {content: [{text: done}]}}
  - call: {tool: route, arguments: {shard: 7, query: all}}
  - expect: *done
  - call: {tool: with_default, arguments: {}}
  - expect: *done
  # Null does not fit the schema, so it may be refused, but not as a header mismatch.
  - call: {tool: route, arguments: {region: null}}
  - expect:
      any-of:
        - *done
        - error: {kind: tool}
        - error: {kind: protocol, code: -32602}
