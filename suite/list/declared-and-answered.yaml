title: A server with tools declares the capability and lists them
covers: [list.capability-declared, list.answers-when-declared, list.result-shape]
tools:
  - {name: first}
  - {name: second}
steps:
  - connect
  - expect:
      result: {capabilities: {tools: {$$type: object}}}
  - list
  - expect: &both
      result: {tools: {$$length: 2}}
      tools: {first: {}, second: {}}
  - request: {method: tools/list, params: {}}
  - expect: *both
  - request: {method: tools/list, params: {_meta: {example.test/trace: t-7}}}
  - expect: *both
