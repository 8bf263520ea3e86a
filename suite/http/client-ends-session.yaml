title: A client that closes ends its session with DELETE
# An SDK may offer this as a call of its own, which its adapter then makes as the SDK documents.
level: advice
covers: [http.session-delete]
client: sdk
server: raw
revisions: ">=2025-03-26,<2026-07-28"
transports: [http]
tools: []
replies:
  - {to: initialize, http: {headers: {mcp-session-id: mine}}}
steps:
  - connect
  - list
  - disconnect
  - expect:
      wire: {http: {$$contains: {verb: DELETE, request: {headers: {mcp-session-id: mine}}}}}
