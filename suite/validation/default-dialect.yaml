title: A client enforces the keywords of 2020-12 in a schema that names no dialect
# The dialect is a must, but checking results at all is only a should.
level: should
covers: [output.client-validates, schema.default-dialect]
client: sdk
server: raw
revisions: ">=2025-11-25"
tools:
  - name: echo
    outputSchema:
      type: object
      properties: {value: {$$row: schema}}
      $defs:
        count: {$anchor: count, type: integer}
    handler: {echoes: true}
each:
  prefixItems: {schema: {prefixItems: [{type: integer}]}, fits: [1, a], breaks: [a]}
  unevaluatedItems:
    schema: {allOf: [{prefixItems: [true]}], unevaluatedItems: false}
    fits: [1]
    breaks: [1, 2]
  unevaluatedProperties:
    schema: {allOf: [{properties: {a: true}}], unevaluatedProperties: false}
    fits: {a: 1}
    breaks: {a: 1, b: 2}
  dependentRequired: {schema: {dependentRequired: {a: [b]}}, fits: {b: 1}, breaks: {a: 1}}
  dependentSchemas:
    schema: {dependentSchemas: {a: {required: [b]}}}
    fits: {a: 1, b: 2}
    breaks: {a: 1}
  contains-bounds:
    schema: {contains: {const: 0}, minContains: 0, maxContains: 1}
    fits: [1]
    breaks: [0, 0]
  beside-ref: {schema: {$ref: "#/$defs/count", maximum: 5}, fits: 5, breaks: 6}
  anchor: {schema: {$ref: "#count"}, fits: 1, breaks: one}
steps:
  - connect
  - list
  - call: {tool: echo, arguments: {value: {$$row: fits}}}
  - call: {tool: echo, arguments: {value: {$$row: breaks}}}
  - expect: {error: {kind: client}, handler: {calls: 2}}
