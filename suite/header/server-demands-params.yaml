title: The server refuses a call that has a mirrored argument but not its header
covers: [header.server-checks-params]
server: high-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
steps:
  - connect
  - call: {tool: route, arguments: {region: west, shard: 7, dry: true}}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: route, arguments: {region: west}, headers: {mcp-param-region: null}}
  - expect: &refused {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
  - call: {tool: route, arguments: {region: ""}, headers: {mcp-param-region: null}}
  - expect: *refused
  - call: {tool: route, arguments: {shard: 0}, headers: {mcp-param-shard: null}}
  - expect: *refused
  - call: {tool: route, arguments: {dry: false}, headers: {mcp-param-dry-run: null}}
  - expect: *refused
  - call:
      tool: route
      arguments: {region: west, shard: 7, dry: true}
      headers: {mcp-param-dry-run: null}
  - expect: *refused
