title: The guard lists before each call to a server that announces no changes
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18,<2026-07-28"
tools:
  - from: "_tools.yaml:score"
replies:
  - {to: initialize, patch: [{op: replace, path: /result/capabilities/tools, value: {}}]}
steps:
  - connect
  - list
  - call: {tool: score}
  - mutate-schema: {tool: score, outputSchema: null, notify: false}
  - call: {tool: score}
  - expect:
      error: {kind: client, message: {$$contains: waits for approval}}
      handler: {calls: 1}
