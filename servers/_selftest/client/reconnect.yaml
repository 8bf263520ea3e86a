title: "`close` closes the client, and a second `connect` makes a new one"
level: should
client: sdk
server: raw
tools: [{name: greet}]
steps:
  - connect
  - connect
  - list
  - expect: {tools: {greet: {}}}
