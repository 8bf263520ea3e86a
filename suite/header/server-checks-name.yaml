title: The server unwraps Mcp-Name, and refuses one that is missing, malformed or at odds with the body
covers: [header.server-rejects-mismatch, header.names-case-insensitive, header.server-decodes]
server: low-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - {name: météo, handler: {returns: sunny}}
  - {name: route, handler: {returns: done}}
  - {name: other, handler: {returns: wrong}}
steps:
  - connect
  - call: {tool: météo, headers: {mcp-name: "=?base64?bcOpdMOpbw==?="}}
  - expect: {result: {content: [{text: sunny}]}}
  - call: {tool: route, headers: {mcp-name: "=?base64?cm91dGU=?="}}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: route, headers: {mcp-name: null}}
  - expect: &refused {error: {kind: protocol, code: -32020}, http: {status: 400}, handler: {calls: 1}}
  - call: {tool: route, headers: {mcp-name: ""}}
  - expect: *refused
  - call: {tool: route, headers: {mcp-name: other}}
  - expect: *refused
  - call: {tool: route, headers: {mcp-name: "route, other"}}
  - expect: *refused
  - call: {tool: route, headers: {mcp-name: ROUTE}}
  - expect: *refused
  - call: {tool: route, headers: {mcp-name: "=?base64?b3RoZXI=?="}}
  - expect: *refused
  - call: {tool: route, headers: {mcp-name: "=?BASE64?cm91dGU=?="}}
  - expect: *refused
  - call: {tool: route, headers: {mcp-name: "=?base64?cm91!dGU=?="}}
  - expect: *refused
