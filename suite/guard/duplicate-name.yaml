title: The guard never calls a name that two pages both list
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
page-size: 2
tools:
  - from: "_tools.yaml:score"
  - {from: "_tools.yaml:score", name: other}
  - {from: "_tools.yaml:score", name: twin}
replies:
  - to: tools/list
    when: {cursor: {$$type: string}}
    patch: [{op: replace, path: /result/tools/0/name, value: score}]
steps:
  - connect
  - call: {tool: score}
  - expect:
      error: {kind: client, message: {$$contains: listed 2 times}}
      handler: {calls: 0}
  - call: {tool: other}
