title: When its session is gone, the client starts a new one without the old id
# An SDK that reports the 404 leaves the rule to the application, which can connect again.
level: advice
covers: [http.session-reinitialize]
client: sdk
server: raw
revisions: ">=2025-03-26,<2026-07-28"
transports: [http]
timeout: 4
tools:
  - from: "_tools.yaml:quick"
replies:
  - {to: tools/call, when: {arguments: {expired: true}}, times: 1, http: {status: 404}}
steps:
  - connect
  - call: {tool: quick}
  # The call that meets the 404 may be lost, and the new session may wait for the next one.
  - call: {tool: quick, arguments: {expired: true}}
  - expect:
      any-of: [{result: {content: [{text: done}]}}, {error: {kind: [transport, client]}}]
  - call: {tool: quick}
  - expect:
      any-of: [{result: {content: [{text: done}]}}, {error: {kind: [transport, client]}}]
      history:
        http:
          $$filter:
            keep: {request: {body: {method: initialize}}}
            match: {$$length: 2, $$each: {request: {headers: {mcp-session-id: {$$absent: true}}}}}
