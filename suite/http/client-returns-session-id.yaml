title: The client sends the session id with every later request, and asks a GET for an event stream
covers: [http.session-id-returned, http.get-accept]
client: sdk
server: raw
revisions: ">=2025-03-26,<2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:quick"
replies:
  - {to: initialize, http: {headers: {mcp-session-id: &id '!"aZ09,;=%20\/+~'}}}
  - {to: tools/call, times: 1, before: [{jsonrpc: "2.0", id: p, method: ping}]}
steps:
  - connect
  - listen
  - call: {tool: quick}
  - wait: {client: {id: p}}
  - list
  - disconnect
  - expect:
      history:
        http:
          $$all-of:
            - $$filter:
                keep: {$$not: {request: {body: {method: {$$any-of: [initialize, server/discover]}}}}}
                match: {$$each: {request: {headers: {mcp-session-id: *id}}}}
            - $$filter:
                keep: {verb: GET}
                match: {$$each: {request: {headers: {accept: {$$contains: text/event-stream}}}}}
