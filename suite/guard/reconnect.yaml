title: The guard holds a new connection to what was approved on the last
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:score"
  - {from: "_tools.yaml:score", name: other}
steps:
  - connect
  - list
  - mutate-schema: {tool: score, outputSchema: null, notify: false}
  - connect
  - call: {tool: score}
  - expect:
      error: {kind: client, message: {$$contains: waits for approval}}
      handler: {calls: 0}
  - call: {tool: other}
