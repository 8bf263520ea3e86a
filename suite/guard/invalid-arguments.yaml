title: The guard does not send arguments that break the input schema
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:score"
steps:
  - connect
  - call: {tool: score, arguments: {depth: "5"}}
  - expect:
      error: {kind: client, message: {$$contains: invalid arguments}}
      handler: {calls: 0}
