title: A server serves a call that opens the connection, with no server/discover before it
covers: [version.no-connection-state]
revisions: ">=2026-07-28"
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect: {handshake: false}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
