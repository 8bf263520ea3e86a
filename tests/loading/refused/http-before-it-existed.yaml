title: Http before it existed
revisions: [2024-11-05]
transports: [http]  # refused: http needs 2025-03-26 or later
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
