title: A handler's refusal of a cursor reaches the client as -32602, and the server carries on
# The refusal is the handler's, so no rule about cursors is judged here.
level: advice
server: low-level
page-size: 1
tools: [{name: first}, {name: second}]
steps:
  - connect
  - list: {cursor: no-such-page}
  - expect: {error: {kind: protocol, code: -32602}}
  # An SDK that took the empty cursor for none would answer with the first page.
  - list: {cursor: ""}
  - expect: {error: {kind: protocol, code: -32602}}
  - list
  - expect: {result: {tools: [{name: first}, {name: second}]}}
