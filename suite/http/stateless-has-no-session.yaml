title: In a stateless revision the server gives no session id, and ignores one that it is sent
# The rule binds only a server that speaks no earlier revision, and SDK servers speak several.
level: advice
covers: [http.legacy-headers-ignored]
server: low-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:reporting"
steps:
  - connect
  - call: {tool: reporting, headers: {mcp-session-id: stale}}
  - expect: {result: {content: [{text: done}]}}
  - call: {tool: reporting, progress: true, headers: {last-event-id: "7"}}
  - expect:
      result: {content: [{text: done}]}
      history: {http: {$$each: {headers: {mcp-session-id: {$$absent: true}}}}}
