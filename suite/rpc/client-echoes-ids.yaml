title: A client's answer repeats the id of the server's request, in value and type
covers: [rpc.response-id-echo, rpc.result-xor-error, init.ping-answered]
client: sdk
server: raw
revisions: "<2026-07-28"
tools: []
each:
  integers: {first: 0, second: -7}
  strings: {first: "", second: né-☃}
  digits-in-strings: {first: "0", second: "007"}
steps:
  - connect
  - send: {message: {jsonrpc: "2.0", id: {$$row: first}, method: ping}}
  - expect: {wire: {client: {$$contains: {id: {$$row: first}, result: {$$type: object}}}}}
  - send: {message: {jsonrpc: "2.0", id: {$$row: second}, method: ping}}
  - expect: {wire: {client: {$$contains: {id: {$$row: second}, result: {$$type: object}}}}}
