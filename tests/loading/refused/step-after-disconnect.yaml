title: Step after disconnect
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - disconnect
  - call: {tool: echo}  # refused: connect again first
  - connect
  - list
  - expect: {result: {}}
