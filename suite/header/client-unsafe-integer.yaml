title: The client puts no integer beyond 2^53 - 1 in a header
# The specification sets the range, but does not say who is to hold a caller to it.
level: advice
covers: [header.integer-range]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [http]
tools:
  - from: "_tools.yaml:route"
each:
  above: {inside: 9007199254740991, outside: 9007199254740992}
  below: {inside: -9007199254740991, outside: -9007199254740992}
steps:
  - connect
  - list
  - call: {tool: route, arguments: {shard: {$$row: inside}}}
  - expect:
      wire:
        http:
          $$filter:
            keep: &call {request: {body: {method: tools/call}}}
            match: [{request: {headers: {mcp-param-shard: {$$json: {$$row: inside}}}}}]
  - call: {tool: route, arguments: {shard: {$$row: outside}}}
  - expect:
      any-of:
        - {error: {kind: client}, sent: []}
        - wire:
            http:
              $$filter:
                keep: *call
                match: [{request: {headers: {mcp-param-shard: {$$absent: true}}}}]
