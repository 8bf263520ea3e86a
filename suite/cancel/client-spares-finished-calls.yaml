title: A client cancels no call that has been answered
covers: [cancel.own-in-flight]
client: sdk
server: raw
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
  - {name: refuse, handler: {raises: {code: 4290, message: busy}}}
steps:
  - connect
  - list
  - call: {tool: refuse}
  - expect: {error: {kind: protocol}}
  - call: {tool: greet, as: finished}
  # Two round trips, after which the client has dealt with the answer.
  - list
  - list
  - cancel: finished
  - call: {tool: greet}
  - expect: {history: {client: {$$not: {$$contains: {method: notifications/cancelled}}}}}
