title: A low-level server lists an input schema as it was written, whatever its keywords or dialect
level: advice
covers: [input.any-keyword, schema.explicit-dialect]
server: low-level
tools:
  - name: current
    inputSchema: &current
      $schema: https://json-schema.org/draft/2020-12/schema
      $id: urn:example:current
      $comment: Every keyword is here for its own sake
      title: Current
      description: ""
      type: object
      $defs:
        code: {$anchor: code, type: string, minLength: 0, maxLength: 8, pattern: "^\\p{Lu}+$"}
        node: {$dynamicAnchor: node, properties: {next: {$dynamicRef: "#node"}}}
      properties:
        code: {$ref: "#code", deprecated: false, examples: [AB, null]}
        nothing: {const: null, default: null}
        choice: {enum: [0, false, "", null, [], {}], readOnly: false, writeOnly: true}
        amount:
          {minimum: 0, maximum: 1e21, exclusiveMinimum: -0.5, exclusiveMaximum: 1e22,
           multipleOf: 0.01}
        row: {prefixItems: [true, {}], items: false, minItems: 0, maxItems: 2, uniqueItems: false}
        bag:
          {contains: {type: [integer, "null"]}, minContains: 0, maxContains: 1,
           unevaluatedItems: false}
        blob:
          {format: byte, contentEncoding: base64, contentMediaType: application/json,
           contentSchema: {}}
        snake_case: {x-vendor: {snake_key: null}}
      required: []
      patternProperties: {^x-: true}
      additionalProperties: {not: {}}
      unevaluatedProperties: false
      propertyNames: {maxLength: 20}
      minProperties: 0
      maxProperties: 9
      dependentRequired: {code: [amount]}
      dependentSchemas: {row: {required: [bag]}}
      allOf: [{anyOf: [true]}]
      oneOf: [{required: [code]}, {required: [blob]}]
      if: {required: [choice]}
      then: {required: [nothing]}
      else: true
  - name: older
    inputSchema: &older
      $schema: http://json-schema.org/draft-07/schema#
      type: object
      definitions: {count: {type: integer}}
      properties:
        row: {items: [{$ref: "#/definitions/count"}], additionalItems: false}
      dependencies: {row: [name]}
  - name: bare
    inputSchema: &bare {type: object}
steps:
  - connect
  - list
  - expect:
      tools:
        current: {inputSchema: {$$exact: *current}}
        older: {inputSchema: {$$exact: *older}}
        bare: {inputSchema: {$$exact: *bare}}
