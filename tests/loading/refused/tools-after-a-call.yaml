title: Tools after a call
tools: [{name: echo, handler: {echoes: true}}]
steps:
  - connect
  - call: {tool: echo}
  - expect: {tools: {echo: {}}}  # refused: judges a listing
  - expect: {any-of: [{tools: {echo: {}}}]}  # refused: judges a listing
