title: After a session has ended, its id gets status 404
covers: [http.session-ended-404]
server: high-level
revisions: ">=2025-03-26,<2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:quick"
steps:
  - connect
  - call: {tool: quick}
  - expect: {result: {content: [{text: done}]}}
  - send: {verb: DELETE}
  - expect: {http: {status: {$$any-of: [200, 202, 204, 405]}}}
  - call: {tool: quick}
  - expect: &gone
      any-of:
        - {http: {status: 404}, handler: {calls: 1}}
        - history: {http: {$$contains: {verb: DELETE, status: 405}}}
  - send: {message: {jsonrpc: "2.0", method: notifications/roots/list_changed}}
  - expect: *gone
