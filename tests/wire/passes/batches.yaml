title: In 2025-03-26 both raw peers answer a batch with a batch
server: raw
revisions: [2025-03-26]
transports: [{$$row: transport}]
tools: [{name: greet, handler: {returns: hello}}]
each:
  stdio: {transport: stdio, history: {client: {$$contains: {id: a, result: {}}}}}
  http: {transport: http, history: {http: {$$contains: {request: {body: [{id: a}, {id: b}]}}}}}
replies:
  - {to: tools/list, before: [[{jsonrpc: "2.0", id: a, method: ping}, {jsonrpc: "2.0", id: b, method: ping}]]}
steps:
  - connect
  - send:
      message:
        - {jsonrpc: "2.0", id: first, method: ping}
        - {jsonrpc: "2.0", method: notifications/roots/list_changed}
        - 7
        - {jsonrpc: "2.0", id: second, method: tools/call, params: {name: greet}}
      reply: true
  - expect:
      any-of: [{result: {}}, {error: {kind: protocol}}]
      wire: {server: [{id: first, result: {}}, {id: null, error: {code: -32600}}, {id: second, result: {content: [{text: hello}]}}]}
  - list
  - wait: {client: {id: b}}
  - expect: {history: {$$row: history}}
