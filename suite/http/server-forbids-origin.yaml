title: An Origin that a server on loopback cannot trust gets status 403
covers: [http.origin-403, http.origin-validated]
server: high-level
revisions: ">=2025-11-25"
transports: [http]
tools:
  - from: "_tools.yaml:quick"
steps:
  - connect
  - call: {tool: quick}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: quick, headers: {origin: "https://other.example"}}
  - expect: &forbidden {http: {status: 403}, handler: {calls: 1}}
  - call: {tool: quick, headers: {origin: "http://localhost.other.example"}}
  - expect: *forbidden
  - call: {tool: quick, headers: {origin: "http://notlocalhost:3000"}}
  - expect: *forbidden
  # Any site can send this one, from a sandboxed frame.
  - call: {tool: quick, headers: {origin: "null"}}
  - expect: *forbidden
