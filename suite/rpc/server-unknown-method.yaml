title: A server answers a method that it does not have with -32601
level: {$$row: level}
covers: [rpc.standard-codes, rpc.error-shape]
server: low-level
tools:
  - {name: greet, handler: {returns: hello}}
each:
  unheard-of: {method: com.example/unheard-of, level: must}
  wrong-case: {method: Tools/List, level: must}
  # No rule keeps a server from answering for a capability that it has not declared.
  not-offered: {method: prompts/list, level: advice}
steps:
  - connect
  - request: {method: tools/list}
  - expect: {result: {tools: [{name: greet}]}}
  - request: {method: {$$row: method}}
  - expect: {error: {kind: protocol, code: -32601}}
