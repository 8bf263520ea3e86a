title: A low-level server that checks arguments at all lets nothing past a $ref that leads nowhere
level: {$$row: level}
covers: [schema.unresolved-ref-rejected]
server: low-level
revisions: {$$row: revisions}
each:
  stateless: {level: should, revisions: ">=2026-07-28"}
  handshake: {level: advice, revisions: "<2026-07-28"}
tools:
  - from: "_tools.yaml:probe"
  - name: dangling
    inputSchema: {type: object, properties: {value: {$ref: "urn:example:nowhere"}}}
steps:
  - connect
  - call: {tool: probe, arguments: {value: 1}}
  - call: {tool: probe, arguments: {value: word}}
  - expect:
      any-of: &checked
        - {error: {kind: [tool, protocol]}, handler: {tool: probe, calls: 1}}
        - {result: {}, handler: {tool: probe, calls: 2}}
  - call: {tool: dangling, arguments: {value: 1}}
  - expect: {any-of: *checked}
