title: A cancellation that is malformed, or names no call in flight, stops nothing
level: should
covers: [cancel.invalid-ignored]
server: low-level
transports: [stdio]
timeout: 5
tools:
  - {name: slow, handler: {waits: true, returns: late}}
  - {name: greet, handler: {returns: hello}}
each:
  unknown-id: {first: {requestId: 999}, second: {requestId: unknown}}
  malformed: {first: {reason: no id}, second: {requestId: [1]}}
  null-or-boolean: {first: {requestId: null}, second: {requestId: true}}
  digits-in-a-string: {first: {requestId: "01"}, second: {requestId: "1"}}
steps:
  - connect
  - request: {method: tools/call, params: {name: slow}, id: 1, as: held}
  - send: {message: {jsonrpc: "2.0", method: notifications/cancelled, params: {$$row: first}}}
  - send: {message: {jsonrpc: "2.0", method: notifications/cancelled, params: {$$row: second}}}
  - call: {tool: greet}
  - call: {tool: greet}
  - expect: {handler: {tool: slow, cancelled: 0}}
  - release: slow
  - await: held
  - expect: {result: {content: [{text: late}]}}
