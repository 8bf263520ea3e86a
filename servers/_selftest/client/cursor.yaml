title: With the option `cursor`, the client lists from the `cursor` of a `request`
level: should
client: sdk
server: raw
page-size: 1
tools: [{name: a}, {name: b}]
steps:
  - connect
  - list: {cursor: "from:1"}  # The raw server's cursor for its second page.
  - expect: {result: {tools: [{name: b}]}}
