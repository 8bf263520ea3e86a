title: A client works with a server that has capabilities and extensions unknown to it
level: advice
client: sdk
server: raw
revisions: {$$row: revisions}
tools:
  - {name: greet, handler: {returns: hello}}
each:
  handshake: {revisions: "<2026-07-28", opening: initialize}
  stateless: {revisions: ">=2026-07-28", opening: server/discover}
replies:
  - to: {$$row: opening}
    patch:
      - {op: add, path: /result/capabilities/telepathy, value: {}}
      - {op: add, path: /result/capabilities/extensions, value: {com.example/telepathy: {range: 3}}}
steps:
  - connect
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
