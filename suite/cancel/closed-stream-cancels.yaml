title: From 2026-07-28 closing a call's HTTP response cancels that call, and no other
covers: [cancel.http-disconnect-cancels]
revisions: ">=2026-07-28"
transports: [http]
timeout: 5
tools:
  - {name: doomed, handler: {progress: [{progress: 1}], waits: true, returns: late}}
  - {name: spared, handler: {waits: true, returns: done}}
each:
  before-any-output: {progress: false}
  with-progress: {progress: true}
steps:
  - connect
  - call: {tool: doomed, progress: {$$row: progress}, as: doomed}
  - call: {tool: spared, as: spared}
  - drop: doomed
  - wait: {cancelled: doomed}
  - release: spared
  - await: spared
  - expect: {result: {content: [{text: done}]}}
