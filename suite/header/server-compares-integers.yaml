title: The server compares a mirrored integer as a number
level: should
covers: [header.integer-compare]
server: high-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
each:
  point-in-the-header: {argument: 42, header: "42.0"}
  point-in-the-body: {argument: 42.0, header: "42"}
  negative: {argument: -7, header: "-7.00"}
steps:
  - connect
  - call:
      tool: route
      arguments: {shard: {$$row: argument}}
      headers: {mcp-param-shard: {$$row: header}}
  - expect: {result: {content: [{text: done}]}, handler: {calls: 1}}
