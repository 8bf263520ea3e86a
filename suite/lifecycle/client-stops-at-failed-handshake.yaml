title: A client whose handshake fails says so, and has asked for nothing else
level: should
covers: {$$row: covers}
client: sdk
server: raw
revisions: "<2026-07-28"
tools: []
each:
  refused:
    covers: [init.client-waits, init.handles-failures]
    reply: {to: initialize, times: 1, error: {code: -32602, message: Unsupported protocol version}}
    kind: protocol
  older-revision:
    covers: [init.client-disconnects, init.handles-failures]
    reply: {to: initialize, times: 1, patch: [{op: replace, path: /result/protocolVersion, value: 1999-01-01}]}
    kind: client
  newer-revision:
    covers: [init.client-disconnects, init.handles-failures]
    reply: {to: initialize, times: 1, patch: [{op: replace, path: /result/protocolVersion, value: 2099-01-01}]}
    kind: client
replies: [{$$row: reply}]
steps:
  - connect
  - expect:
      error: {kind: {$$row: kind}}
      history: {client: {$$each: {method: {$$any-of: [server/discover, initialize, ping]}}}}
  - connect
  - list
  - expect: {result: {tools: []}}
