title: A result and an error each repeat the request's id, in value and type
covers: [rpc.response-id-echo, rpc.jsonrpc-2, rpc.result-xor-error, rpc.error-shape, rpc.no-batch]
server: low-level
tools:
  - {name: greet, handler: {returns: hello}}
each:
  integers: {first: 0, second: -7, third: 9007199254740991}
  strings: {first: "", second: né-☃, third: "null"}
  digits-in-strings: {first: "0", second: "007", third: "-1"}
steps:
  - connect
  - request: {method: tools/call, params: {name: greet}, id: {$$row: first}}
  - expect: {wire: {server: {$$contains: {id: {$$row: first}, result: {content: [{text: hello}]}}}}}
  - request: {method: tools/call, params: {}, id: {$$row: second}}
  - expect:
      error: {kind: protocol}
      wire: {server: {$$contains: {id: {$$row: second}}}}
  - request: {method: tools/list, id: {$$row: third}}
  - expect: {wire: {server: {$$contains: {id: {$$row: third}}}}}
