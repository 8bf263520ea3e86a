title: A server that has only been probed with server/discover still takes initialize
level: advice
server: low-level
revisions: "<2026-07-28"
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect: {handshake: false}
  - request:
      method: server/discover
      params:
        _meta:
          io.modelcontextprotocol/protocolVersion: 2026-07-28
          io.modelcontextprotocol/clientCapabilities: {}
  - expect:
      any-of:
        - result: {supportedVersions: {$$contains: 2026-07-28}}
        - error: {kind: protocol}
  - request:
      method: initialize
      params: {protocolVersion: 2025-06-18, capabilities: {}, clientInfo: {name: probe, version: "1"}}
  - expect: {result: {protocolVersion: 2025-06-18}}
  - send: {message: {jsonrpc: "2.0", method: notifications/initialized}}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
