title: What a handler reports is sent as it stands, under any token
level: advice
covers: [progress.optional]
revisions: ">=2025-03-26"
transports: [{$$row: transport}]
tools:
  - name: count
    handler:
      progress:
        - {progress: 0, total: 0, message: ""}
        - {progress: 0.5}
        - {progress: 2, total: 2.5, message: presque terminé}
      returns: done
each:
  stdio: {transport: stdio}
  http: {transport: http}
steps:
  - connect
  - call: {tool: count, meta: {progressToken: né-☃}}
  - expect: &delivered
      progress:
        - {progress: 0, total: 0, message: ""}
        - $$exact: {progress: 0.5}
        - {progress: 2, total: 2.5, message: presque terminé}
  - call: {tool: count, meta: {progressToken: 0}}
  - expect: *delivered
  - call: {tool: count, meta: {progressToken: ""}}
  - expect: *delivered
