title: A client that times out tells the server to stop
level: should
covers: [timeout.cancels]
client: sdk
server: raw
revisions: ">=2025-03-26"
transports: [stdio]
tools:
  - {name: stuck, handler: {waits: true, returns: never}}
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - call: {tool: stuck, timeout: 0.2, as: doomed}
  - wait: {client: {method: tools/call}}
  - save: {id: /result/id}
  - await: doomed
  - expect: {error: {kind: client}}
  - call: {tool: greet}
  - expect:
      history: {client: {$$contains: {method: notifications/cancelled, params: {requestId: {$$saved: id}}}}}
