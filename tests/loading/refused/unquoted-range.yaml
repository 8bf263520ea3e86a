title: Unquoted range
revisions: >=2025-06-18  # refused: quote text that starts with >
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
