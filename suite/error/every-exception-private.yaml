title: Whatever kind of exception a tool raises, its text stays on the server
level: advice
link: https://github.com/modelcontextprotocol/python-sdk/issues/698
server: high-level
tools:
  - from: "_tools.yaml:built_in"
  - from: "_tools.yaml:later"
  - from: "_tools.yaml:validation"
  - from: "_tools.yaml:unusual"
  - from: "_tools.yaml:checking"
steps:
  - connect
  - call: {tool: built_in, arguments: {}}
  - expect: &private {error: {kind: [tool, protocol]}, handler: {calls: 1}, no-leak: [CANARY]}
  - call: {tool: later, arguments: {}}
  - expect: *private
  - call: {tool: validation, arguments: {}}
  - expect: *private
  - call: {tool: unusual, arguments: {}}
  - expect: *private
  - call: {tool: checking, arguments: {key: a}}
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 0}, no-leak: [CANARY]}
