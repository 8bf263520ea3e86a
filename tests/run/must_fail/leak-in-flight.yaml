title: What crossed before a call was awaited still counts
server: raw
revisions: [2025-11-25]
tools: [{from: "_tools.yaml:gauge"}]
steps:
  - connect
  - call: {tool: gauge, arguments: {do: fail}, as: early}
  - list
  - await: early
  - expect: {error: {kind: tool}, no-leak: [offline]}
