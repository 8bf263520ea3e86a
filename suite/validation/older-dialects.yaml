title: A client reads a schema in the older dialect that it declares, or says that it cannot
level: should
covers: [output.client-validates, schema.honour-dialect]
client: sdk
server: raw
revisions: ">=2025-11-25"
tools:
  - name: echo
    outputSchema:
      $schema: {$$row: dialect}
      type: object
      properties: {value: {$$row: schema}}
      definitions: {count: {type: integer}}
    handler: {echoes: true}
# Each `fits` would be refused if the schema were read as 2020-12.
each:
  draft-07-tuple:
    dialect: &draft-07 "http://json-schema.org/draft-07/schema#"
    schema: {items: [{type: integer}], additionalItems: false, prefixItems: [{type: string}]}
    fits: [1]
    breaks: [a]
  draft-07-dependencies:
    dialect: *draft-07
    schema: {dependencies: {a: [b]}, dependentRequired: {b: [c]}}
    fits: {a: 1, b: 2}
    breaks: {a: 1}
  draft-07-beside-ref:
    dialect: *draft-07
    schema: {$ref: "#/definitions/count", maximum: 5}
    fits: 6
    breaks: six
  2019-09:
    dialect: https://json-schema.org/draft/2019-09/schema
    schema: {items: [{type: integer}], unevaluatedItems: false}
    fits: [1]
    breaks: [1, 2]
  draft-04:
    dialect: "http://json-schema.org/draft-04/schema#"
    schema: {maximum: 5, exclusiveMaximum: true}
    fits: 4
    breaks: 5
steps:
  - connect
  - list
  - expect:
      any-of:
        - tools: {echo: {}}
        - &unsupported {error: {kind: client, message: {$$regex: "[Dd]ialect|[Ss]upport"}}}
  - call: {tool: echo, arguments: {value: {$$row: breaks}}}
  - expect: {error: {kind: client}}
  - call: {tool: echo, arguments: {value: {$$row: fits}}}
  - expect: {any-of: [{result: {structuredContent: {value: {$$row: fits}}}}, *unsupported]}
