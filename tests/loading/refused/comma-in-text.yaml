title: Comma in text
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {result: {text: hello, world}}  # refused: quote text that holds a comma
