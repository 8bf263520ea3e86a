title: From 2026-07-28 the raw client answers no request
server: raw
revisions: [2026-07-28]
tools: []
replies:
  - {to: tools/list, before: [{jsonrpc: "2.0", id: a, method: ping}]}
steps:
  - connect
  - list
  - expect: {history: {client: {$$each: {method: {$$type: string}}}}}
