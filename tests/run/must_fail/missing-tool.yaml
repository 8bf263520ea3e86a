title: A listing lacks a tool
server: raw
revisions: [2025-11-25]
tools: [{from: "_tools.yaml:gauge"}]
steps:
  - connect
  - mutate-schema: {tool: gauge, remove: true}
  - list
  - expect: {tools: {gauge: {}}}
