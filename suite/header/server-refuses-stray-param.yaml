title: The server refuses an Mcp-Param header for an argument that the call does not have
# A gateway would route on a value that the tool never sees. The specification does not name the case.
level: advice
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
  - call: {tool: route, arguments: {query: all}, headers: {mcp-param-region: west}}
  - expect: &refused {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
  - call: {tool: route, arguments: {region: null}, headers: {mcp-param-region: west}}
  - expect: *refused
