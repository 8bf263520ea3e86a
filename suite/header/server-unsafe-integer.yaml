title: An integer beyond 2^53 - 1 does not get a call past the header check
covers: [header.integer-range, header.server-checks-params]
server: high-level
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
each:
  another-integer: {header: "7"}
  equal-once-rounded: {header: "9007199254740992"}
steps:
  - connect
  - call: {tool: route, arguments: {shard: 9007199254740991}}
  - expect: {result: {content: [{text: done}]}}
  - call:
      tool: route
      arguments: {shard: 9007199254740993}
      headers: {mcp-param-shard: {$$row: header}}
  # The value is itself out of range, so it may be refused as such.
  - expect: {error: {kind: [tool, protocol]}, handler: {calls: 1}}
