title: The client repeats the revision of _meta in the header of every request
covers: [http.version-header-matches]
client: sdk
server: raw
revisions: [2026-07-28]
transports: [http]
tools:
  - from: "_tools.yaml:quick"
steps:
  - connect
  - list
  - listen
  - call: {tool: quick, progress: true, meta: {com.example/trace: abc}}
  - expect:
      history:
        http:
          $$each:
            request:
              headers: {mcp-protocol-version: 2026-07-28}
              body: {params: {_meta: {io.modelcontextprotocol/protocolVersion: 2026-07-28}}}
