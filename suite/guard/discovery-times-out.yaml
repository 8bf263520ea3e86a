title: The guard makes no call when the listing does not come in time
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:score"
replies:
  - {to: tools/list, silent: true}
steps:
  - connect
  - call: {tool: score, timeout: 0.2}
  - expect:
      error: {kind: client, message: {$$contains: not listed within}}
      handler: {calls: 0}
