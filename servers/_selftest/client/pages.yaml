title: A listing has the `nextCursor` that the SDK gave, or with the option `all-pages` every tool
level: should
client: sdk
server: raw
page-size: 1
tools: [{name: a}, {name: b}]
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: a}, {name: b}]}}
