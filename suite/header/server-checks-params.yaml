title: The server refuses a call whose Mcp-Param header is at odds with the argument
covers: [header.server-checks-params, header.names-case-insensitive]
server: high-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
steps:
  - connect
  - call: {tool: route, arguments: {region: west, shard: 7, dry: true}}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: route, arguments: {region: west}, headers: {mcp-param-region: east}}
  - expect: &refused {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
  - call: {tool: route, arguments: {region: west}, headers: {mcp-param-region: West}}
  - expect: *refused
  - call: {tool: route, arguments: {region: west}, headers: {mcp-param-region: "west, east"}}
  - expect: *refused
  - call: {tool: route, arguments: {region: "7"}, headers: {mcp-param-region: "7.0"}}
  - expect: *refused
  - call:
      tool: route
      arguments: {shard: 9007199254740991}
      headers: {mcp-param-shard: "9007199254740990"}
  - expect: *refused
  - call: {tool: route, arguments: {shard: 7}, headers: {mcp-param-shard: "7.5"}}
  - expect: *refused
  - call: {tool: route, arguments: {shard: 7}, headers: {mcp-param-shard: "-7"}}
  - expect: *refused
  - call: {tool: route, arguments: {shard: 7}, headers: {mcp-param-shard: 7th}}
  - expect: *refused
  - call: {tool: route, arguments: {shard: 16}, headers: {mcp-param-shard: "0x10"}}
  - expect: *refused
  - call: {tool: route, arguments: {shard: 0}, headers: {mcp-param-shard: ""}}
  - expect: *refused
  - call: {tool: route, arguments: {dry: true}, headers: {mcp-param-dry-run: "True"}}
  - expect: *refused
  - call: {tool: route, arguments: {dry: true}, headers: {mcp-param-dry-run: "1"}}
  - expect: *refused
  - call:
      tool: route
      arguments: {region: west, shard: 7, dry: true}
      headers: {mcp-param-dry-run: "false"}
  - expect: *refused
