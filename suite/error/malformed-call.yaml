title: A call with no usable name, or with arguments that are no object, is a protocol error
level: advice
covers: [error.malformed-call-protocol]
timeout: 4
tools:
  - {name: ping, handler: {returns: done}}
steps:
  - connect
  - request: {method: tools/call, params: {arguments: {}}}
  - expect: &refused {error: {kind: protocol}, handler: {tool: ping, calls: 0}}
  - request: {method: tools/call, params: {name: null}}
  - expect: *refused
  - request: {method: tools/call, params: {name: [ping]}}
  - expect: *refused
  - request: {method: tools/call, params: {name: ping, arguments: []}}
  - expect: *refused
  - request: {method: tools/call, params: {name: ping, arguments: "{}"}}
  - expect: *refused
  - request: {method: tools/call, params: {name: ping, arguments: 0}}
  - expect: *refused
  - request: {method: tools/call, params: {name: ping, arguments: {}}}
  - expect: {result: {content: [{text: done}]}}
