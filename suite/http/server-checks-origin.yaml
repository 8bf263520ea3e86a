title: A server on loopback serves no request that a page of another site sends
covers: [http.origin-validated]
server: high-level
revisions: ">=2025-03-26"
transports: [http]
tools:
  - from: "_tools.yaml:quick"
each:
  # After DNS rebinding, a browser names the other site in both headers.
  origin-and-host:
    first: {origin: "http://other.example", host: other.example}
    second: {origin: "http://localhost.other.example:80", host: "localhost.other.example:80"}
  origin-alone:
    first: {origin: "http://other.example"}
    second: {origin: "http://127.0.0.1.other.example:80"}
steps:
  - connect
  - call: {tool: quick}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: quick, headers: {$$row: first}}
  - expect: &refused {http: {status: {$$schema: {minimum: 400, maximum: 499}}}, handler: {calls: 1}}
  - call: {tool: quick, headers: {$$row: second}}
  - expect: *refused
  - send: {verb: GET, headers: {$$row: first}}
  - expect: *refused
  - send: {verb: DELETE, headers: {$$row: first}}
  - expect: *refused
  - call: {tool: quick}
  - expect: {result: {content: [{text: done}]}}
