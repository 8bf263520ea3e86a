title: A client answers a ping with an empty result in the middle of a call
covers: [init.ping-answered]
client: sdk
server: raw
revisions: "<2026-07-28"
tools:
  - {name: slow, handler: {waits: true, returns: late}}
replies:
  - {to: tools/call, before: [{jsonrpc: "2.0", id: alive, method: ping}]}
steps:
  - connect
  - call: {tool: slow, as: held}
  - wait: {client: {id: alive}}
  - expect: {result: {result: {$$schema: {propertyNames: {const: _meta}}}}}
  - release: slow
  - await: held
