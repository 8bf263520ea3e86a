title: The guard suspends a tool whose schema changed, even harmlessly, until it is approved
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:score"
  - {from: "_tools.yaml:score", name: other}
each:
  output-widened: {change: {op: remove, path: /outputSchema/properties/score/maximum}}
  output-removed: {change: {op: remove, path: /outputSchema}}
  input-grown: {change: {op: add, path: /inputSchema/properties/token, value: {type: string}}}
steps:
  - connect
  - list
  - mutate-schema: {tool: score, patch: [{$$row: change}]}
  - call: {tool: score}
  - expect:
      error: {kind: client, message: {$$contains: waits for approval}}
      handler: {calls: 0}
  - call: {tool: other}
  - list
  - call: {tool: score}
  - expect:
      handler: {calls: 1}
