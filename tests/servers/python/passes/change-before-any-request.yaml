title: A change is announced straight after the handshake, and after a second one
client: [raw, sdk]
revisions: [2025-06-18, 2026-07-28]
tools:
  - {name: first, handler: {returns: one}}
steps:
  - connect
  - mutate-schema: {tool: second, handler: {returns: two}}
  - connect
  - mutate-schema: {tool: third, handler: {returns: three}}
  - call: {tool: third}
  - expect:
      result: {content: [{text: three}]}
