title: A call ends at the timeout that its caller set, which binds no other call
level: should
covers: [timeout.configurable, timeout.tool-calls, init.handles-failures]
client: sdk
server: raw
revisions: ">=2025-03-26"
tools:
  - {name: stuck, handler: {progress: [{progress: 1}], waits: true, returns: never}}
  - {name: slow, handler: {waits: true, returns: late}}
steps:
  - connect
  - call: {tool: slow, as: patient}
  - call: {tool: stuck, progress: true, timeout: 0.2}
  - expect: {error: {kind: client}}
  - release: slow
  - await: patient
  - expect: {result: {content: [{text: late}]}}
