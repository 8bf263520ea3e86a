title: Each of two calls in flight gets its own progress, and no other
level: advice
client: sdk
server: raw
revisions: ">=2025-03-26"
transports: [stdio]
tools:
  - {name: first, handler: {progress: [{progress: 1}, {progress: 2}], waits: true, returns: one}}
  - {name: second, handler: {progress: [{progress: 50, total: 100}], waits: true, returns: two}}
steps:
  - connect
  - call: {tool: first, progress: true, as: first}
  - call: {tool: second, progress: true, as: second}
  - send:
      message: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: unknown, progress: 9}}
  # A round trip, so that the client has dealt with the reports before the results come.
  - list
  - release: second
  - await: second
  - expect: {progress: [{progress: 50, total: 100}]}
  - release: first
  - await: first
  - expect: {progress: [{progress: 1}, {progress: 2}]}
