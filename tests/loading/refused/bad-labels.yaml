title: Bad labels
level: shuold  # refused: did you mean "should"?
link: issue 5  # refused: must be an http or https URL
timeout: 0  # refused: must be more than 0
covers: [input.server-validate]  # refused: did you mean "input.server-validates"?
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {}}
