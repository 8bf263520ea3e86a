title: An exception inside a tool comes back as an error result
level: should
covers: [error.tool-failure-in-result]
# At the low level, to catch it is the handler's job.
server: high-level
tools:
  - {name: crash, handler: {crashes: broken}}
  - {name: silent, handler: {crashes: ""}}
  - {name: works, handler: {returns: done}}
steps:
  - connect
  - call: {tool: crash, arguments: {}}
  - expect: &failed {error: {kind: tool}, handler: {calls: 1}}
  - call: {tool: silent, arguments: {}}
  - expect: *failed
  - call: {tool: works, arguments: {}}
  - expect: {result: {content: [{text: done}]}}
