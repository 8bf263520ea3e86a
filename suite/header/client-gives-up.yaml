title: A header mismatch that listing does not cure reaches the caller
level: advice
covers: [header.client-relists-on-mismatch]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
replies:
  - to: tools/call
    when: {arguments: {region: east}}
    http: {status: 400}
    error: {code: -32020, message: Mcp-Param-Region does not match}
steps:
  - connect
  - list
  - call: {tool: route, arguments: {region: east}}
  - expect: {error: {kind: protocol, code: -32020}}
  - call: {tool: route, arguments: {region: west}}
  - expect: {result: {content: [{text: done}]}}
