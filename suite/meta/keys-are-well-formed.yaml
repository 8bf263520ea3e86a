title: The _meta keys that an SDK adds are well formed, and so is any trace context
covers: {$$row: covers}
client: {$$row: client}
server: {$$row: server}
revisions: {$$row: revisions}
tools:
  - {name: greet, handler: {progress: [{progress: 1}], returns: hello}}
each:
  server:
    client: raw
    server: [low-level, high-level]
    revisions: ">=2025-06-18"
    covers: [meta.key-syntax]
    sound: &key-syntax
      propertyNames:
        pattern: '^([A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?(\.[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?)*/)?([A-Za-z0-9]([\w.-]*[A-Za-z0-9])?)?$'
  client:
    client: sdk
    server: raw
    revisions: ">=2025-06-18"
    covers: [meta.key-syntax]
    sound: *key-syntax
  server-trace:
    client: raw
    server: high-level
    revisions: ">=2026-07-28"
    covers: [meta.trace-context]
    sound: &w3c
      properties:
        traceparent: {type: string, pattern: "^[0-9a-f]{2}-(?!0{32})[0-9a-f]{32}-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}"}
        tracestate: {type: string, pattern: '^\s*$|='}
        baggage: {type: string, pattern: "="}
  client-trace:
    client: sdk
    server: raw
    revisions: ">=2026-07-28"
    covers: [meta.trace-context]
    sound: *w3c
steps:
  - connect
  - list
  - call: {tool: greet, progress: true}
  - call:
      tool: greet
      meta:
        traceparent: 00-5c1e7a90b3d24f68a1c09e7d3b5f2a44-7d3b5f2a445c1e7a-01
        tracestate: vendor=opaque
        baggage: tenant=blue
  - expect:
      history:
        client: &all-sound
          $$not:
            $$contains:
              $$any-of:
                - params: {_meta: {$$not: {$$schema: {$$row: sound}}, $$type: object}}
                - result: {_meta: {$$not: {$$schema: {$$row: sound}}, $$type: object}}
        server: *all-sound
