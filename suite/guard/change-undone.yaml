title: The guard resumes a tool once its digest matches again
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:score"
steps:
  - connect
  - list
  - mutate-schema:
      tool: score
      patch: [{op: add, path: /outputSchema/additionalProperties, value: false}]
  - call: {tool: score}
  - expect:
      error: {kind: client}
  - mutate-schema:
      tool: score
      patch: [{op: remove, path: /outputSchema/additionalProperties}]
  - call: {tool: score}
  - expect:
      handler: {calls: 1}
