title: In 2025-03-26 a stdio server answers a request that comes in a batch
covers: [rpc.batch-receive]
server: low-level
revisions: [2025-03-26]
transports: [stdio]
timeout: 4
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}}
  - send:
      message:
        - {jsonrpc: "2.0", id: first, method: ping}
        - {jsonrpc: "2.0", id: second, method: tools/call, params: {name: greet}}
  - wait: {server: {id: second, result: {content: [{text: hello}]}}}
