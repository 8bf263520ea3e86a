title: A server answers a ping that comes before the handshake is over
covers: [init.ping-answered]
server: low-level
revisions: "<2026-07-28"
transports: [stdio]
tools: []
steps:
  - connect: {handshake: false}
  - request:
      method: initialize
      params: {protocolVersion: 2024-11-05, capabilities: {}, clientInfo: {name: probe, version: "1"}}
  - request: {method: ping}
  - expect: {result: {$$schema: {propertyNames: {const: _meta}}}}
