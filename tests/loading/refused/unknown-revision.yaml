title: Unknown revision
revisions: ">=2025-06-19"  # refused: did you mean "2025-06-18"?
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
