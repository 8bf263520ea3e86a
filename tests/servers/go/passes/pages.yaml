title: The low-level server serves pages, and the client follows them
level: advice
client: sdk
server: low-level
page-size: 2
tools: [{name: a}, {name: b}, {name: c}]
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: a}, {name: b}, {name: c}]}, sent: [tools/list, tools/list]}
