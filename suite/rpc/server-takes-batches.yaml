title: In 2025-03-26 an HTTP server answers every request of a batch
covers: [rpc.batch-receive]
server: low-level
revisions: [2025-03-26]
transports: [http]
timeout: 5
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - request: {method: ping}
  - send:
      message:
        - {jsonrpc: "2.0", id: first, method: ping}
        - {jsonrpc: "2.0", id: second, method: tools/call, params: {name: greet}}
  - wait: {server: {id: second}}
  - expect: {result: {result: {content: [{text: hello}]}}}
  - call: {tool: greet}
  - expect: {history: {server: {$$contains: {id: first, result: {$$type: object}}}}}
