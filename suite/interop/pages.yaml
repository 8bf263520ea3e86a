title: Each page of an SDK's server can be had through an SDK's client, and a tool of the last be called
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
