title: A client that prefers 2026-07-28 reads an older server's results, which have no resultType, as complete
covers: [rpc.result-type-absent-complete]
client: sdk
server: raw
revisions: ">=2026-07-28"
tools: []
# These replies turn the raw server into one of 2025-11-25.
replies:
  - {to: server/discover, error: {code: -32601, message: Method not found}}
  - to: initialize
    result: {protocolVersion: 2025-11-25, capabilities: {tools: {}}, serverInfo: {name: older, version: "1"}}
  - {to: tools/list, result: {tools: [{name: greet, inputSchema: {type: object}}]}}
  - {to: tools/call, result: {content: [{type: text, text: hello}]}}
steps:
  - connect
  - list
  - expect: {result: {tools: [{name: greet}]}}
  - call: {tool: greet}
  - expect: {result: {content: [{text: hello}]}, sent: [tools/call]}
