title: Before 2026-07-28 a return type that is no object is still listed and sent as one
# A server that fails the request sends nothing against the rules: see output/root-is-an-object.
level: advice
covers: [output.schema-root-object, output.structured-object]
server: high-level
revisions: [2025-06-18, 2025-11-25]
tools:
  - {name: typed, outputSchema: {$$row: schema}, handler: {returns: {$$row: value}}}
each:
  array: {schema: {type: array, items: {type: integer}}, value: [2, 1]}
  union-of-objects:
    schema:
      anyOf:
        - {type: object, properties: {id: {type: integer}}, required: [id]}
        - {type: object, properties: {reason: {type: string}}, required: [reason]}
    value: {id: 1}
steps:
  - connect
  # Leaving the schema out, and the structured content with it, is as good as wrapping them.
  - list
  - expect:
      tools:
        typed: {outputSchema: {$$any-of: [{type: object}, {$$absent: true}]}}
  - call: {tool: typed}
  - expect:
      result: {structuredContent: {$$any-of: [{$$type: object}, {$$absent: true}]}}
