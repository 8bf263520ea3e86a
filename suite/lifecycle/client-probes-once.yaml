title: Over stdio a client opens with server/discover, and remembers the answer
level: should
covers: [version.stdio-probe, version.era-cached]
client: sdk
server: raw
revisions: ">=2026-07-28"
transports: [stdio]
tools:
  - {name: greet, handler: {returns: hello}}
steps:
  - connect
  - list
  - expect: {history: {client: {$$schema: {prefixItems: [{properties: {method: {const: server/discover}}}]}}}}
  - call: {tool: greet}
  - expect: &settled {sent: {$$each: {$$regex: ^tools/}}}
  - call: {tool: greet}
  - expect: *settled
