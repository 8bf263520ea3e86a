title: A call of a tool with mirrored arguments gets through even if the client has not listed it
level: should
covers: [header.client-relists-on-mismatch]
client: sdk
server: high-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
steps:
  - connect
  - call: {tool: route, arguments: {query: all}}
  - expect: {result: {content: [{text: done}]}}
  - connect
  - call: {tool: route, arguments: &mirrored {region: " Zürich", shard: 0, dry: false}}
  - expect: {result: {content: [{text: done}]}, handler: {calls: 2, arguments: *mirrored}}
