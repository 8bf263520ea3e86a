title: The client works with a server that has no sessions, no GET stream or no DELETE
level: advice
client: sdk
server: raw
revisions: ">=2025-03-26,<2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:quick"
each:
  # Without a session a client may well open no GET stream, which `listen` would wait for.
  no-session: {session: null, first: list, sent: {$$absent: true}}
  session-that-cannot-be-deleted: {session: mine, first: listen, sent: mine}
replies:
  - {to: initialize, http: {headers: {mcp-session-id: {$$row: session}}}}
  - {to: GET, http: {status: 405}}
  - {to: DELETE, http: {status: 405}}
steps:
  - connect
  - $$row: first
  - call: {tool: quick}
  - expect:
      result: {content: [{text: done}]}
      wire: {http: {$$each: {request: {headers: {mcp-session-id: {$$row: sent}}}}}}
  - disconnect
