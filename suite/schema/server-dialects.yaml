title: A low-level server that checks arguments at all reads each schema in the right dialect
covers: [schema.default-dialect, schema.honour-dialect]
server: low-level
revisions: ">=2025-11-25"
tools:
  - from: "_tools.yaml:probe"
  - name: undeclared
    inputSchema: &current
      type: object
      properties:
        row: {prefixItems: [{type: integer}], items: false}
        unit: {$ref: "#/$defs/word", maxLength: 2}
      dependentRequired: {unit: [row]}
      unevaluatedProperties: false
      $defs: {word: {type: string}}
  - name: declared
    inputSchema: {<<: *current, $schema: "https://json-schema.org/draft/2020-12/schema"}
steps:
  - connect
  - call: {tool: probe, arguments: {value: word}}
  - expect:
      any-of: &checked
        - {error: {kind: [tool, protocol]}, handler: {tool: probe, calls: 0}}
        - {result: {}, handler: {tool: probe, calls: 1}}
  # Draft-07 would take `items: false` to forbid every item, and would let the rest through.
  - call: {tool: undeclared, arguments: {row: [1], unit: kg}}
  - expect: {result: {}}
  - call: {tool: declared, arguments: {row: [1], unit: kg}}
  - expect: {result: {}}
  - call: {tool: undeclared, arguments: {row: [one]}}
  - expect: {any-of: *checked}
  - call: {tool: undeclared, arguments: {unit: kg}}
  - expect: {any-of: *checked}
  - call: {tool: undeclared, arguments: {row: [1], unit: gram}}
  - expect: {any-of: *checked}
  - call: {tool: undeclared, arguments: {extra: 1}}
  - expect: {any-of: *checked}
  - call: {tool: declared, arguments: {row: [one]}}
  - expect: {any-of: *checked}
