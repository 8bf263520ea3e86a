title: A step with no expectation has to succeed
server: raw
revisions: [2025-11-25]
tools: [{from: "_tools.yaml:gauge"}]
steps:
  - connect
  - call: {tool: gauge, arguments: {do: fail}}
  - list
  - expect: {tools: {gauge: {}}}
