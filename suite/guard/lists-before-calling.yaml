title: The guard lists every page before its first call, and only then
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
page-size: 1
tools:
  - {from: "_tools.yaml:score", name: first}
  - {from: "_tools.yaml:score", name: second}
steps:
  - connect
  - call: {tool: first}
  - expect:
      sent: [tools/list, tools/list, tools/call]
  - call: {tool: second}
  - expect:
      sent: [tools/call]
  - call: {tool: third}
  - expect:
      error: {kind: client, message: {$$contains: does not list}}
      sent: []
