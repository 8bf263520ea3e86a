title: A cancelled call and one that times out both reach the handler as a cancellation
client: sdk
tools:
  - {name: slow, handler: {waits: true, returns: late}}
  - {name: quick, handler: {returns: done}}
steps:
  - connect
  - call: {tool: quick}
  - call: {tool: slow, as: first}
  - cancel: first
  - wait: {cancelled: slow}
  - await: first
  - expect:
      error: {kind: client}
      handler: {tool: slow, calls: 1, cancelled: 1}
  - call: {tool: slow, timeout: 0.05}
  - expect:
      error: {kind: client, message: {$$contains: timed out}}
