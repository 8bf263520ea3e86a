title: Once every page is listed, a tool is checked whichever page it was on
level: should
covers: [output.client-validates]
link: https://github.com/modelcontextprotocol/typescript-sdk/pull/2249
client: [sdk, guarded]
server: raw
revisions: ">=2025-06-18"
page-size: 1
tools:
  - {from: "_tools.yaml:gauge", name: first}
  - {from: "_tools.yaml:gauge", name: middle}
  - {from: "_tools.yaml:gauge", name: last}
steps:
  - connect
  - list
  - call: {tool: first, arguments: {n: 7}}
  - call: {tool: middle, arguments: {n: 7}}
  - call: {tool: last, arguments: {n: 7}}
  - call: {tool: last, arguments: {n: high}}
  - expect: &refused {error: {kind: client}, handler: {calls: 2}}
  - call: {tool: first, arguments: {n: high}}
  - expect: *refused
  - call: {tool: middle, arguments: {n: high}}
  - expect: *refused
