title: A server asks for nothing before notifications/initialized, though the client could answer
level: should
covers: [init.server-waits]
revisions: "<2026-07-28"
transports: [stdio]
tools: []
steps:
  - connect: {handshake: false}
  - request:
      method: initialize
      params:
        protocolVersion: 2024-11-05
        capabilities: {roots: {listChanged: true}, sampling: {}}
        clientInfo: {name: probe, version: "1"}
  # Only a round trip: how this ping is answered is another scenario's concern.
  - request: {method: ping}
  - expect:
      any-of: [{result: {}}, {error: {kind: protocol}}]
      history: {server: {$$not: {$$contains: {id: {$$type: [string, integer]}, method: {$$type: string, $$not: ping}}}}}
