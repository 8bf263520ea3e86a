title: A server that gave a session id answers 400 to what comes without it
level: should
covers: [http.session-missing-400]
server: high-level
revisions: ">=2025-03-26,<2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:quick"
steps:
  - connect
  - call: {tool: quick, headers: {mcp-session-id: null}}
  - expect: &refused
      any-of:
        - {http: {status: 400}, handler: {calls: 0}}
        - history: {http: {$$each: {headers: {mcp-session-id: {$$absent: true}}}}}
  - send:
      message: {jsonrpc: "2.0", method: notifications/roots/list_changed}
      headers: {mcp-session-id: null}
  - expect: *refused
  - call: {tool: quick}
  - expect: {result: {content: [{text: done}]}}
