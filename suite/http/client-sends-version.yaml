title: After the handshake, the client names the agreed revision in every request
level: {$$row: level}
covers: [http.version-header-sent, http.version-header-negotiated]
client: sdk
server: raw
revisions: [2025-06-18, 2025-11-25]
transports: [http]
tools:
  - from: "_tools.yaml:quick"
each:
  present: {level: must, header: {$$regex: '^\d{4}-\d\d-\d\d$'}}
  as-agreed: {level: should, header: {$$saved: agreed}}
replies:
  - {to: tools/call, times: 1, before: [{jsonrpc: "2.0", id: p, method: ping}]}
steps:
  - connect
  - wait: {server: {result: {protocolVersion: {$$type: string}}}}
  - save: {agreed: /result/result/protocolVersion}
  - listen
  - call: {tool: quick}
  - wait: {client: {id: p}}
  - list
  - disconnect
  - expect:
      history:
        http:
          $$filter:
            keep: {$$not: {request: {body: {method: {$$any-of: [initialize, server/discover]}}}}}
            match: {$$each: {request: {headers: {mcp-protocol-version: {$$row: header}}}}}
