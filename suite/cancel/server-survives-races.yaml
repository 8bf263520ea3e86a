title: A cancellation that comes after the response, or twice, leaves the server working
covers: [cancel.races]
server: low-level
transports: [stdio]
tools:
  - {name: slow, handler: {waits: true, returns: late}}
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - request: {method: tools/call, params: {name: greet}, id: finished}
  - send: {message: {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: finished}}}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
  - request: {method: tools/call, params: {name: slow}, id: held, as: held}
  - send: &cancellation {message: {jsonrpc: "2.0", method: notifications/cancelled, params: {requestId: held}}}
  - send: *cancellation
  - call: {tool: greet}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
