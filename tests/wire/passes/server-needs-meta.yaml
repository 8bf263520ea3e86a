title: The raw server tells missing metadata from a revision that it does not speak
server: raw
revisions: [2026-07-28]
tools: []
steps:
  - connect
  - send: {message: {jsonrpc: "2.0", id: 1, method: tools/list}}
  - expect: {error: {kind: protocol, code: -32602}}
  - request: {method: tools/list, params: {_meta: {io.modelcontextprotocol/clientCapabilities: null}}}
  - expect: {error: {kind: protocol, code: -32602}}
  - request: {method: tools/list, params: {_meta: {io.modelcontextprotocol/protocolVersion: 2099-01-01}}}
  - expect: {error: {kind: protocol, code: -32022, data: {supported: [2026-07-28], requested: 2099-01-01}}}
