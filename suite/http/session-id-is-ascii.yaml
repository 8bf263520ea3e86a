title: A session id, if the server gives one, is made of visible ASCII characters
covers: [http.session-id-ascii, http.session-optional]
server: high-level
revisions: ">=2025-03-26,<2026-07-28"
transports: [http]
tools: []
steps:
  - connect
  - expect:
      result: {}
      http: {headers: {mcp-session-id: {$$any-of: [{$$absent: true}, {$$regex: "^[!-~]+$"}]}}}
