title: A low-level server that checks arguments at all says when it does not know a dialect
covers: [schema.unsupported-dialect-error]
server: low-level
revisions: ">=2025-11-25"
tools:
  - from: "_tools.yaml:probe"
  - name: foreign
    inputSchema: {$schema: "urn:example:no-such-dialect", type: object}
steps:
  - connect
  - call: {tool: probe, arguments: {value: 1}}
  - call: {tool: probe, arguments: {value: word}}
  - expect:
      any-of:
        - {error: {kind: [tool, protocol]}, handler: {calls: 1}}
        - &unchecked {result: {}, handler: {tool: probe, calls: 2}}
  - call: {tool: foreign, arguments: {}}
  - expect:
      any-of:
        - error:
            kind: [tool, protocol]
            message: {$$regex: "[Dd]ialect|\\$schema|[Uu]nsupported|not supported"}
          handler: {calls: 0}
        - *unchecked
