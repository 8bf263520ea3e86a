title: A client treats a result of a type that it does not know as invalid
covers: [rpc.result-type-unknown-invalid]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools:
  - {name: greet, handler: {returns: hello}}
each:
  unheard-of: {type: partial}
  wrong-case: {type: Complete}
  empty: {type: ""}
replies:
  - to: tools/call
    when: {arguments: {odd: true}}
    patch: [{op: replace, path: /result/resultType, value: {$$row: type}}]
steps:
  - connect
  - call: {tool: greet, arguments: {odd: false}}
  - expect: {result: {content: [{text: hello}]}}
  - call: {tool: greet, arguments: {odd: true}}
  - expect: {error: {kind: client}}
