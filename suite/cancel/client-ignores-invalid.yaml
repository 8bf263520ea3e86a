title: A client passes over a cancellation that is malformed or names nothing
level: should
covers: [cancel.invalid-ignored]
client: sdk
server: raw
tools:
  - {name: greet, handler: {returns: hello}}
replies:
  - to: tools/call
    before:
      - {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: unknown}}
      - {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: [1]}}
      - {jsonrpc: "2.0", method: notifications/cancelled}
steps:
  - connect
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
