title: A server that serves only stateless requests on a connection names its revisions as it refuses initialize
level: should
covers: [version.initialize-error-names-versions]
server: low-level
revisions: ">=2026-07-28"
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - call: {tool: greet}
  - request:
      method: initialize
      params: {protocolVersion: 2025-11-25, capabilities: {}, clientInfo: {name: probe, version: "1"}}
  - expect:
      any-of:
        - error: {kind: protocol, data: {supported: {$$contains: 2026-07-28}}}
        - error: {kind: protocol, message: {$$contains: 2026-07-28}}
        - result: {protocolVersion: 2025-11-25}
