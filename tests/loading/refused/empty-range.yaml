title: Empty range
revisions: ">2026-07-28"  # refused: no revision is in the range
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
