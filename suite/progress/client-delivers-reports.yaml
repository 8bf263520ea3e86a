title: A caller gets the progress of its call as it was sent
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
steps:
  - connect
  - call: {tool: first, progress: true, as: first}
  # The call goes on after a report that belongs to no call.
  - send:
      message: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: unknown, progress: 9}}
  # A round trip, so that the client has dealt with the reports before the result comes.
  - list
  - release: first
  - await: first
  - expect:
      progress:
        - {progress: 0, total: 0, message: ""}
        - $$exact: {progress: 0.5}
        - {progress: 2, total: 2.5, message: presque terminé}
