title: The server refuses a call whose wrapped Mcp-Param header is malformed or holds another value
covers: [header.server-checks-params, header.server-decodes]
server: high-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
steps:
  - connect
  - call: {tool: route, arguments: {region: west, shard: 7, dry: true}}
  - expect: {result: {content: [{text: done}]}}
  - call:
      tool: route
      arguments: {region: west}
      headers: {mcp-param-region: "=?base64?ZWFzdA==?="}
  - expect: &refused {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
  - call:
      tool: route
      arguments: {region: west}
      headers: {mcp-param-region: "=?base64?d2VzdCA=?="}
  - expect: *refused
  - call:
      tool: route
      arguments: {region: west}
      headers: {mcp-param-region: "=?BASE64?d2VzdA==?="}
  - expect: *refused
  - call:
      tool: route
      arguments: {region: west}
      headers: {mcp-param-region: "=?base64?d2Vz!dA==?="}
  - expect: *refused
  - call: {tool: route, arguments: {region: west}, headers: {mcp-param-region: "=?base64?d2VzdA=="}}
  - expect: *refused
  - call:
      tool: route
      arguments: {region: "=?base64?d2VzdA==?="}
      headers: {mcp-param-region: "=?base64?d2VzdA==?="}
  - expect: *refused
  # A lenient decoder reads the byte FF as the replacement character.
  - call:
      tool: route
      arguments: {region: "\uFFFD"}
      headers: {mcp-param-region: "=?base64?/w==?="}
  - expect: *refused
