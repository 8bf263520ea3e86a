title: A client treats a listing of a type that it does not know as invalid
covers: [rpc.result-type-unknown-invalid]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools: [{name: greet}]
replies:
  - {to: tools/list, times: 1, patch: [{op: replace, path: /result/resultType, value: partial}]}
steps:
  - connect
  - list
  - expect: {error: {kind: client}}
  - list
  - expect: {result: {tools: [{name: greet}]}}
