title: A client reads a result that has no resultType as complete, even from a server of 2026-07-28
# The specification's schema asks this only where the server is of an earlier revision.
level: advice
covers: [rpc.result-type-absent-complete]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - {name: greet, handler: {returns: hello}}
each:
  call: {method: tools/call}
  list: {method: tools/list}
  discover: {method: server/discover}
replies:
  - {to: {$$row: method}, patch: [{op: remove, path: /result/resultType}]}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: greet}]}}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
