title: Each kind of handler, with progress, through the SDK's client
client: sdk
tools:
  - name: count
    handler:
      progress: [{progress: 1, total: 2, message: half}]
      waits: true
      returns: done
  - {name: fail, handler: {fails: no such record}}
  - {name: raise, handler: {raises: {code: 4290, message: busy}}}
  - {name: crash, handler: {crashes: broken}}
steps:
  - connect
  - call: {tool: count, progress: true, as: counting}
  - wait: {server: {method: notifications/progress}}
  - call: {tool: fail}
  - expect:
      error: {kind: tool, message: no such record}
  - release: count
  - await: counting
  - expect:
      result: {content: [{text: done}]}
      progress: [{progress: 1, total: 2, message: half}]
  - call: {tool: raise}
  - expect:
      error: {kind: [tool, protocol], message: {$$contains: busy}}
  - call: {tool: crash}
  - expect:
      error: {kind: [tool, protocol], message: {$$contains: broken}}
