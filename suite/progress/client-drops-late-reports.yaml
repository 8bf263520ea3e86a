title: Progress that comes after the result reaches no caller
level: advice
client: sdk
server: raw
transports: [stdio]
tools:
  - {name: count, handler: {progress: [{progress: 1}], waits: true, returns: done}}
steps:
  - connect
  - call: {tool: count, progress: true, as: counted}
  - wait: {server: {method: notifications/progress}}
  - save: {token: /result/params/progressToken}
  - list
  - release: count
  - wait: {server: {result: {content: [{text: done}]}}}
  - list
  - send:
      message: {jsonrpc: "2.0", method: notifications/progress, params: {progressToken: {$$saved: token}, progress: 2}}
  - list
  - await: counted
  - expect: {progress: [{progress: 1}]}
