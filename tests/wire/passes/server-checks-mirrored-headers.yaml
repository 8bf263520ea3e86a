title: The raw server refuses a request whose headers do not repeat its body
server: raw
revisions: [2026-07-28]
transports: [http]
tools:
  - {name: t, inputSchema: {type: object, properties: {n: {type: integer, x-mcp-header: N}}}}
each:
  version: {headers: {mcp-protocol-version: 2025-11-25}}
  method: {headers: {mcp-method: null}}
  name: {headers: {mcp-name: other}}
  broken-wrapper: {headers: {mcp-name: "=?base64?d?="}}
  parameter: {headers: {mcp-param-n: "8"}}
steps:
  - connect
  - call: {tool: t, arguments: {n: 7}, headers: {mcp-name: "=?base64?dA==?=", mcp-param-n: "7.0"}}
  - call: {tool: t, arguments: {n: 7}, headers: {$$row: headers}}
  - expect: {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
