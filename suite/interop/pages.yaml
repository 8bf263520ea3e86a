title: An SDK's client lists every page of an SDK's server, and calls a tool from the last
level: advice
client: sdk
server: low-level
page-size: 2
tools: [{name: a}, {name: b}, {name: c}, {name: d}, {name: e, handler: {returns: last}}]
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: a}, {name: b}, {name: c}, {name: d}, {name: e}]}}
  - call: {tool: e}
  - expect: {result: {content: [{text: last}]}}
