title: A call is held, overtaken and released, and another is cancelled
level: advice
client: [raw, sdk]
server: [raw, low-level, high-level]
tools:
  - {name: slow, handler: {progress: [{progress: 1, total: 2}], waits: true, returns: late}}
  - {name: quick, handler: {returns: soon}}
steps:
  - connect
  - call: {tool: slow, progress: true, as: held}
  - call: {tool: quick}
  - release: slow
  - await: held
  - expect: {result: {content: [{text: late}]}, progress: [{progress: 1, total: 2}]}
  - call: {tool: slow, as: doomed}
  - cancel: doomed
  - wait: {cancelled: slow}
  - expect: {handler: {calls: 2, cancelled: 1}}
