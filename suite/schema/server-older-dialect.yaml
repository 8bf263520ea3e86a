title: A low-level server that checks arguments at all reads draft-07 as draft-07, or says it cannot
covers: [schema.honour-dialect]
server: low-level
revisions: ">=2025-11-25"
tools:
  - from: "_tools.yaml:probe"
  - name: older
    inputSchema:
      $schema: http://json-schema.org/draft-07/schema#
      type: object
      properties:
        row: {items: [{type: integer}], additionalItems: false}
        later: {prefixItems: [{type: integer}]}
      dependencies: {unit: [row]}
steps:
  - connect
  - call: {tool: probe, arguments: {value: word}}
  - expect:
      any-of: &checked
        - {error: {kind: [tool, protocol]}, handler: {tool: probe, calls: 0}}
        - {result: {}, handler: {tool: probe, calls: 1}}
  - call: {tool: older, arguments: {row: [1], unit: kg, later: [word]}}
  - expect:
      any-of:
        - result: {}
        - error:
            kind: [tool, protocol]
            message: {$$regex: "[Dd]ialect|[Uu]nsupported|not supported"}
  - call: {tool: older, arguments: {row: [1, 2]}}
  - expect: {any-of: *checked}
  - call: {tool: older, arguments: {unit: kg}}
  - expect: {any-of: *checked}
