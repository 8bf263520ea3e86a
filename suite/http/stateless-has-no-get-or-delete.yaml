title: GET and DELETE in a stateless revision get status 405
# The rule binds only a server that speaks no earlier revision, and SDK servers speak several.
level: advice
covers: [http.get-delete-405]
server: low-level
revisions: ">=2026-07-28"
transports: [http]
tools: []
steps:
  - connect
  - send: {verb: GET, headers: {accept: text/event-stream}}
  - expect: {http: {status: 405}}
  - send: {verb: DELETE, headers: {mcp-session-id: stale}}
  - expect: {http: {status: 405}}
  - list
  - expect: {result: {tools: []}}
