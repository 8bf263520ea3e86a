title: A server answers a method that it does not have with -32601
covers: [rpc.standard-codes, rpc.error-shape]
server: low-level
tools:
  - {name: greet, handler: {returns: hello}}
each:
  unheard-of: {method: com.example/unheard-of}
  wrong-case: {method: Tools/List}
  not-offered: {method: prompts/list}
steps:
  - connect
  - request: {method: tools/list}
  - expect: {result: {tools: [{name: greet}]}}
  - request: {method: {$$row: method}}
  - expect: {error: {kind: protocol, code: -32601}}
