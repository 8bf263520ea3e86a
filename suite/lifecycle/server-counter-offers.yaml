title: A server that cannot shake hands on the proposed revision names one on which it can
covers: [init.version-counter-offer]
server: low-level
revisions: "<2026-07-28"
tools: []
each:
  older: {proposed: 1999-01-01}
  newer: {proposed: 2099-01-01}
  not-a-date: {proposed: "1.0.0"}
  has-no-handshake: {proposed: 2026-07-28}
steps:
  - connect: {handshake: false}
  - request:
      method: initialize
      params: {protocolVersion: {$$row: proposed}, capabilities: {}, clientInfo: {name: probe, version: "1"}}
  - expect:
      any-of:
        - result: {protocolVersion: {$$any-of: [2024-11-05, 2025-03-26, 2025-06-18, 2025-11-25]}}
        # The specification's own example of a failed handshake.
        - error: {kind: protocol, code: -32602}
