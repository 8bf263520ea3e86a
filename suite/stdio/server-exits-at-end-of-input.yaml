title: A server exits when its stdin ends
level: {$$row: level}
covers: [stdio.exit-on-eof]
revisions: {$$row: revisions}
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
each:
  handshake: {level: advice, revisions: "<2026-07-28"}
  stateless: {level: should, revisions: ">=2026-07-28"}
steps:
  - connect
  - listen
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
  - disconnect
