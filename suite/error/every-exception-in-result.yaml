title: Whatever kind of exception a tool raises, it comes back as an error result
level: should
covers: [error.tool-failure-in-result]
server: high-level
tools:
  - from: "_tools.yaml:built_in"
  - from: "_tools.yaml:later"
  - from: "_tools.yaml:validation"
  - from: "_tools.yaml:unusual"
  - from: "_tools.yaml:parsing"
  - {name: works, handler: {returns: done}}
steps:
  - connect
  - call: {tool: built_in, arguments: {}}
  - expect: &failed {error: {kind: tool}, handler: {calls: 1}}
  - call: {tool: later, arguments: {}}
  - expect: *failed
  - call: {tool: validation, arguments: {}}
  - expect: *failed
  - call: {tool: unusual, arguments: {}}
  - expect: *failed
  - call: {tool: parsing, arguments: {}}
  - expect: *failed
  - call: {tool: works, arguments: {}}
  - expect: {result: {content: [{text: done}]}}
