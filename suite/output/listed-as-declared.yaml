title: The schema made from a return type says what was declared, no more and no less
level: advice
covers: [output.schema-optional]
server: high-level
revisions: ">=2025-06-18"
tools:
  - name: report
    outputSchema:
      type: object
      properties:
        id: {type: integer, minimum: 1, maximum: 9, description: The report's number}
        ratio: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
        step: {type: integer, multipleOf: 5}
        code: {type: string, minLength: 2, maxLength: 3, pattern: "^[a-z]+$"}
        level: {enum: [low, high]}
        version: {const: 2}
        done: {type: boolean}
        owner: {type: [string, "null"]}
        tags: {type: array, items: {type: string}, minItems: 1, maxItems: 2}
        counts: {type: object, additionalProperties: {type: integer}}
        place: {type: object, properties: {city: {type: string}}, required: [city]}
      required: [id]
      additionalProperties: false
    handler: {returns: {id: 1}}
  - {name: untyped, handler: {returns: done}}
steps:
  - connect
  - list
  - expect:
      tools:
        untyped: {outputSchema: {$$absent: true}}
        report:
          inputSchema: {$$accepts: [{}]}
          outputSchema:
            properties: {id: {description: The report's number}}
            $$accepts:
              - {id: 1, ratio: 0.5, step: 0, code: ab, level: low, version: 2, done: false}
              - {id: 9, code: abc, owner: null, tags: [a, b], counts: {a: 1}, place: {city: Oslo}}
            $$rejects:
              - {}
              - {id: 0}
              - {id: 10}
              - {id: 1.5}
              - {id: 1, ratio: 0}
              - {id: 1, ratio: 1}
              - {id: 1, step: 7}
              - {id: 1, code: a}
              - {id: 1, code: abcd}
              - {id: 1, code: AB}
              - {id: 1, level: medium}
              - {id: 1, version: 3}
              - {id: 1, done: null}
              - {id: 1, owner: 5}
              - {id: 1, tags: []}
              - {id: 1, tags: [a, b, c]}
              - {id: 1, tags: [1]}
              - {id: 1, counts: {a: one}}
              - {id: 1, place: {}}
              - {id: 1, other: 1}
  - call: {tool: report}
  - expect:
      result: {structuredContent: {$$exact: {id: 1}}}
