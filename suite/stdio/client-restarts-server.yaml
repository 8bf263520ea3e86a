title: A client launches its server again after an unexpected exit
# The specification asks this of the client as a whole, so an SDK may leave it to the application.
level: advice
covers: [stdio.restart]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
replies:
  - {to: tools/call, when: {arguments: {exit: true}}, times: 1, hang-up: true}
steps:
  - connect
  - call: {tool: greet}
  - call: {tool: greet, arguments: {exit: true}}
  - expect: {any-of: [{error: {kind: transport}}, {result: {content: [{text: hello}]}}]}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
