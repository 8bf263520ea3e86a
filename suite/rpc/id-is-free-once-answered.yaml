title: From 2026-07-28 a server takes an id again once it has answered it
level: advice
server: low-level
revisions: ">=2026-07-28"
tools:
  - {name: echo, handler: {echoes: true}}
steps:
  - connect
  - request: {method: tools/call, params: {name: echo, arguments: {n: 1}}, id: 5}
  - request: {method: tools/call, params: {name: echo, arguments: {n: 2}}, id: 5}
  - expect: {result: {content: [{text: {$$json: {n: 2}}}]}}
