title: What the SDK throws is `raised`, with the JSON-RPC code, and the adapter does not try again
client: sdk
server: raw
tools:
  - {name: fails, handler: {fails: no such record}}
  - {name: raises, handler: {raises: {code: 4290, message: busy}}}
steps:
  - connect
  - call: {tool: fails, arguments: {}}
  - expect: {error: {kind: tool, message: no such record}, handler: {calls: 1}}
  - call: {tool: raises, arguments: {}}
  - expect: {error: {kind: protocol, code: 4290}, handler: {calls: 1}}
