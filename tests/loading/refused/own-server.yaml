title: Own server
server: raw  # refused: is for your own server
page-size: 1  # refused: is for your own server
replies: [{to: ping, silent: true}]  # refused: is for your own server
steps:
  - connect
  - mutate-schema: {tool: echo, remove: true}  # refused: is for your own server
  - release: echo  # refused: is for your own server
  - call: {tool: echo}
  - expect: {handler: {calls: 1}}  # refused: is for your own server
  - list
  - expect: {result: {}}
