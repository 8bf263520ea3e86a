title: The server refuses an Mcp-Param header with bytes that should have been wrapped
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
  # The header goes out in UTF-8. It equals the first argument if read so, and the second as Latin-1.
  - call: {tool: route, arguments: {region: é}, headers: {mcp-param-region: é}}
  - expect: &refused {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
  - call: {tool: route, arguments: {region: Ã©}, headers: {mcp-param-region: é}}
  - expect: *refused
