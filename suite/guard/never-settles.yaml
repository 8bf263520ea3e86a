title: The guard makes no call while every listing is overtaken by a change
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:score"
replies:
  - to: tools/list
    before: [{jsonrpc: "2.0", method: notifications/tools/list_changed}]
steps:
  - connect
  - call: {tool: score}
  - expect:
      error: {kind: client, message: {$$contains: changed during}}
      handler: {calls: 0}
