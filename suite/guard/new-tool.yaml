title: The guard does not call a tool that appeared after the approval
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:score"
steps:
  - connect
  - list
  - mutate-schema: {tool: extra, handler: {returns: done}}
  - call: {tool: extra}
  - expect:
      error: {kind: client, message: {$$contains: is new}}
      handler: {calls: 0}
