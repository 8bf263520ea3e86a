title: The raw server answers what is no message with the codes of JSON-RPC
server: raw
tools: []
each:
  not-json: {text: "{", code: -32700}
  empty-batch: {text: "[]", code: -32600}
  batch: {text: '[{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}]', code: -32600}
  null-id: {text: '{"jsonrpc": "2.0", "id": null, "method": "tools/list"}', code: -32600}
  no-version: {text: '{"id": 1, "method": "tools/list"}', code: -32600}
steps:
  - connect
  - send: {text: {$$row: text}, reply: true}
  - expect: {error: {kind: protocol, code: {$$row: code}}, wire: {server: [{id: null}]}}
  - request: {method: tools/list, params: {cursor: 7}}
  - expect: {error: {kind: protocol, code: -32602}}
