title: A request in a revision that the server lacks gets -32022 and the revisions to choose from
covers: [version.unsupported-error, version.no-connection-state]
server: low-level
revisions: ">=2026-07-28"
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect: {handshake: false}
  - call: &from-the-future {tool: greet, meta: {io.modelcontextprotocol/protocolVersion: 2099-01-01}}
  - expect: &refused
      error: {kind: protocol, code: -32022, data: {requested: 2099-01-01, supported: {$$contains: 2026-07-28}}}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}, handler: {calls: 1}}
  # Each request is judged by itself, whatever the server has served on this connection.
  - call: *from-the-future
  - expect: *refused
