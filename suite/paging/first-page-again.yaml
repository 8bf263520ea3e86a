title: Listing the first page again does not make a client forget the later ones
level: should
covers: [output.client-validates]
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
page-size: 1
tools:
  - {name: first}
  - {from: "_tools.yaml:gauge", name: second}
steps:
  - connect
  - list
  - list: {pages: 1}
  - call: {tool: second, arguments: {n: 7}}
  - call: {tool: second, arguments: {n: high}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
