title: When the server exits, every call in flight fails at once
level: advice
client: sdk
server: raw
transports: [stdio]
tools:
  - {name: slow, handler: {waits: true, returns: late}}
  - {name: greet, handler: {returns: hello}}
replies:
  - {to: tools/call, when: {arguments: {exit: true}}, hang-up: true}
steps:
  - connect
  - call: {tool: greet}
  - call: {tool: slow, as: held}
  - call: {tool: greet, arguments: {exit: true}}
  - expect: {error: {kind: transport}}
  - await: held
  - expect: {error: {kind: transport}}
