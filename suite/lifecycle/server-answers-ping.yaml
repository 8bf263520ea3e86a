title: A server answers a ping with an empty result, even in the middle of a call
covers: [init.ping-answered]
revisions: "<2026-07-28"
tools:
  - {name: slow, handler: {waits: true, returns: late}}
steps:
  - connect
  - request: {method: ping}
  - expect: {result: &empty {$$schema: {propertyNames: {const: _meta}}}}
  - call: {tool: slow, as: held}
  - request: {method: ping, params: {}}
  - expect: {result: *empty}
  - release: slow
  - await: held
