title: The low-level server lists an output schema with every keyword as written
level: advice
covers: [output.schema-optional]
server: low-level
revisions: ">=2025-06-18"
tools:
  - name: report
    outputSchema: &rich
      $schema: https://json-schema.org/draft/2020-12/schema
      $id: urn:example:report
      title: Report
      type: object
      properties:
        id: {$ref: "#/$defs/id"}
        note: {type: [string, "null"], default: null, examples: [null, ""]}
        gone: {const: null, deprecated: true}
        pair: {type: array, prefixItems: [{type: integer}, {type: string}], items: false}
        anything: {}
      required: []
      dependentRequired: {note: [id]}
      unevaluatedProperties: false
      $defs: {id: {type: integer, minimum: 0}}
      x-owner: {team: billing}
    handler: {returns: &report {id: 0, note: null, pair: [1, a]}}
  - {name: bare, outputSchema: {type: object}, handler: {returns: {}}}
  - {name: untyped, handler: {returns: done}}
steps:
  - connect
  - list
  - expect:
      tools:
        report: {outputSchema: {$$exact: *rich}}
        bare: {outputSchema: {$$exact: {type: object}}}
        untyped: {outputSchema: {$$absent: true}}
  - call: {tool: report}
  - expect:
      result: {structuredContent: {$$exact: *report}}
