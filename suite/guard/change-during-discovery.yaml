title: The guard throws away a listing during which a change was announced
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:score"
replies:
  - to: tools/list
    times: 1
    before: [{jsonrpc: "2.0", method: notifications/tools/list_changed}]
    patch: [{op: replace, path: /result/tools/0/outputSchema/properties/score/maximum, value: 1}]
steps:
  - connect
  - call: {tool: score}
  - expect:
      result: {structuredContent: {score: 99}}
      sent: [tools/list, tools/list, tools/call]
