title: A method that the server lacks gets status 404 and -32601
covers: [http.unknown-method-404]
server: low-level
revisions: ">=2026-07-28"
transports: [http]
tools: []
steps:
  - connect
  - request: {method: tools/list}
  - expect: {result: {tools: []}, http: {status: 200}}
  - request: {method: example/unknown}
  - expect: &not-found {error: {kind: protocol, code: -32601}, http: {status: 404}}
  - request: {method: Tools/List}
  - expect: *not-found
  # The protocol has this method, but the server has no prompts. Its SDK may still implement it.
  - request: {method: prompts/list}
  - expect: {any-of: [*not-found, {result: {prompts: []}}]}
