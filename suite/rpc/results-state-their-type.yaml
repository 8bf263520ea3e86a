title: Every final result says that it is complete, a tool's failure included
covers: [rpc.result-type-present, rpc.result-type-known]
revisions: ">=2026-07-28"
tools:
  - {name: greet, handler: {returns: hello}}
  - {name: empty, handler: {result: {content: []}}}
  - {name: lookup, handler: {fails: no such record}}
steps:
  - connect
  - expect: {result: {resultType: complete}}
  - list
  - expect: {result: {resultType: complete}}
  - call: {tool: greet}
  - expect: {result: {resultType: complete}}
  - call: {tool: empty}
  - expect: {result: {resultType: complete}}
  - call: {tool: lookup}
  - expect: {error: {kind: tool, result: {resultType: complete}}}
