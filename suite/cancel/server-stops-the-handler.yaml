title: A cancellation stops the handler of the call that it names, and no other
level: should
covers: [cancel.server-stops]
transports: [stdio]
timeout: {$$row: timeout}
tools:
  - {name: doomed, handler: {waits: true, returns: late}}
  - {name: spared, handler: {waits: true, returns: done}}
each:
  integer-id: {id: 7, timeout: 10}
  string-id: {id: seven, timeout: 10}
  id-zero: {id: 0, timeout: 4}
steps:
  - connect
  - request: {method: tools/call, params: {name: doomed}, id: {$$row: id}, as: doomed}
  - call: {tool: spared, as: spared}
  - cancel: doomed
  - wait: {cancelled: doomed}
  - list
  - release: spared
  - await: spared
  - expect: {result: {content: [{text: done}]}, handler: {cancelled: 0}}
