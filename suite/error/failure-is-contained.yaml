title: A call that fails, in whatever way, disturbs neither a call in flight nor the next one
level: advice
tools:
  - {name: slow, handler: {waits: true, returns: finished}}
  - {name: quick, handler: {returns: done}}
  - {name: fails, handler: {fails: out of stock}}
  - {name: raises, handler: {raises: {code: 4290, message: busy}}}
  - {name: crashes, handler: {crashes: broken}}
steps:
  - connect
  - call: {tool: slow, arguments: {}, as: waiting}
  - call: {tool: fails, arguments: {}}
  - expect: &failed {error: {kind: [tool, protocol]}, handler: {calls: 1}}
  - call: {tool: raises, arguments: {}}
  - expect: *failed
  - call: {tool: crashes, arguments: {}}
  - expect: *failed
  - release: slow
  - await: waiting
  - expect: {result: {content: [{text: finished}]}, handler: {calls: 1}}
  - call: {tool: quick, arguments: {}}
  - expect: {result: {content: [{text: done}]}}
