title: The raw client sends Mcp-Name for each method that has one
server: [raw, low-level]
revisions: [2026-07-28]
transports: [http]
tools: []
steps:
  - connect
  - request: {method: prompts/get, params: {name: né}}
  - expect: {error: {kind: protocol, code: -32601}, http: {request: {headers: {mcp-name: "=?base64?bsOp?="}}}}
  - request: {method: resources/read, params: {uri: "file:///a"}}
  - expect: {error: {kind: protocol, code: -32601}, http: {request: {headers: {mcp-name: "file:///a"}}}}
