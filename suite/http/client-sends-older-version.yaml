title: The client names the revision that the server chose, not the one that it asked for
level: should
covers: [http.version-header-negotiated]
client: sdk
server: raw
revisions: [2025-06-18]
transports: [http]
tools:
  - from: "_tools.yaml:quick"
steps:
  - connect
  - listen
  - call: {tool: quick}
  - expect:
      history:
        http:
          $$filter:
            keep: {$$not: {request: {body: {method: {$$any-of: [initialize, server/discover]}}}}}
            match: {$$each: {request: {headers: {mcp-protocol-version: 2025-06-18}}}}
