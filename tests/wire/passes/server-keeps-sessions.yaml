title: The raw server checks the session, the revision and the origin
server: raw
revisions: [2025-11-25]
transports: [http]
tools: []
steps:
  - connect
  - request: {method: ping, headers: {mcp-session-id: null}}
  - expect: {http: {status: 400}}
  - request: {method: ping, headers: {mcp-protocol-version: 1999-01-01}}
  - expect: {http: {status: 400}}
  - request: {method: ping, headers: {origin: "https://elsewhere.example"}}
  - expect: {http: {status: 403}}
  - request: {method: ping, headers: {origin: "http://localhost:3000"}}
  - send: {verb: DELETE}
  - request: {method: ping}
  - expect: {http: {status: 404}}
