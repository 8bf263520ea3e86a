title: Each caller gets the progress of its own call, as it was sent
level: advice
client: sdk
server: raw
revisions: ">=2025-03-26"
transports: [stdio]
tools:
  - name: first
    handler:
      progress:
        - {progress: 0, total: 0, message: ""}
        - {progress: 0.5}
        - {progress: 2, total: 2.5, message: presque terminé}
      waits: true
      returns: one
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
  - expect:
      progress:
        - {progress: 0, total: 0, message: ""}
        - $$exact: {progress: 0.5}
        - {progress: 2, total: 2.5, message: presque terminé}
