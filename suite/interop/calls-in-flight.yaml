title: Between an SDK's client and server, a held call is overtaken and still gets its own answer
level: advice
client: sdk
tools:
  - {name: slow, handler: {progress: [{progress: 1, total: 2}], waits: true, returns: late}}
  - {name: quick, handler: {returns: soon}}
steps:
  - connect
  - call: {tool: slow, progress: true, as: held}
  - wait: {server: {method: notifications/progress}}
  - call: {tool: quick}
  - expect: {result: {content: [{text: soon}]}}
  - release: slow
  - await: held
  - expect: {result: {content: [{text: late}]}, progress: [{progress: 1, total: 2}]}
