title: A server's counter-offer is no older than a revision that it speaks
level: should
covers: [init.counter-offer-latest]
server: low-level
revisions: [{$$row: spoken}]
tools: []
each:
  2025-06-18: {spoken: 2025-06-18, offers: [2025-06-18, 2025-11-25]}
  2025-11-25: {spoken: 2025-11-25, offers: [2025-11-25]}
steps:
  - connect: {handshake: false}
  - request:
      method: initialize
      params: {protocolVersion: 1999-01-01, capabilities: {}, clientInfo: {name: probe, version: "1"}}
  - expect:
      any-of:
        - result: {protocolVersion: {$$any-of: {$$row: offers}}}
        - error: {kind: protocol, code: -32602}
