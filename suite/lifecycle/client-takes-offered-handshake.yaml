title: A dual-era client takes up a handshake revision that the refusal of its probe offers
# The specification also lets a client report that no revision fits.
level: advice
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [stdio, http]
tools: []
replies:
  - to: server/discover
    http: {status: 400}
    error: {code: -32022, message: Unsupported protocol version, data: {supported: [2025-11-25], requested: 2026-07-28}}
  - to: initialize
    result: {protocolVersion: 2025-11-25, capabilities: {tools: {}}, serverInfo: {name: older, version: "1"}}
  - {to: tools/list, result: {tools: [{name: greet, inputSchema: {type: object}}]}}
steps:
  - connect
  - list
  - expect:
      result: {tools: [{name: greet}]}
      history: {client: {$$contains: {method: initialize, params: {protocolVersion: 2025-11-25}}}}
