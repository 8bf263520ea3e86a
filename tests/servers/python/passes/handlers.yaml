title: Scripted handlers report progress, fail and are cancelled
revisions: [2025-06-18, 2026-07-28]
transports: [stdio]
tools:
  - {name: slow, handler: {progress: [{progress: 1, total: 2, message: half}], returns: done}}
  - {name: sad, handler: {fails: no such record}}
  - {name: stuck, handler: {waits: true, returns: late}}
steps:
  - connect
  - call: {tool: slow, progress: true}
  - expect:
      progress: [{progress: 1, total: 2, message: half}]
  - call: {tool: sad}
  - expect:
      error: {kind: tool, message: {$$contains: no such record}}
  - call: {tool: stuck, as: held}
  - cancel: held
  - wait: {cancelled: stuck}
  - expect:
      handler: {tool: stuck, calls: 1, cancelled: 1}
