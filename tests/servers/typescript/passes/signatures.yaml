title: A schema keeps its meaning as a zod signature, both as listed and as enforced
server: high-level
transports: [stdio]
tools:
  - name: take
    inputSchema:
      type: object
      properties:
        value: {$$row: schema}
      required: [value]
      $defs:
        Word: {type: string, minLength: 2}
        Tree:
          type: object
          properties:
            name: {type: string}
            children: {type: array, items: {$ref: "#/$defs/Tree"}}
          required: [name]
    handler: {returns: taken}
each:
  minimum: {schema: {type: integer, minimum: 1}, good: 1, bad: 0}
  maximum: {schema: {type: number, maximum: 1.5}, good: 1.5, bad: 1.6}
  exclusive-minimum: {schema: {type: number, exclusiveMinimum: 1}, good: 1.1, bad: 1}
  exclusive-maximum: {schema: {type: number, exclusiveMaximum: 1}, good: 0.9, bad: 1}
  multiple: {schema: {type: integer, multipleOf: 5}, good: 10, bad: 11}
  integer: {schema: {type: integer}, good: 2, bad: 2.5}
  boolean: {schema: {type: boolean}, good: false, bad: 0}
  length: {schema: {type: string, maxLength: 2}, good: ab, bad: abc}
  pattern: {schema: {type: string, pattern: "^\\p{Lu}/.$"}, good: É/😀, bad: é/😀}
  line-separator: {schema: {type: string, minLength: 3}, good: "a\Lb", bad: a}
  enum: {schema: {type: string, enum: [a, b]}, good: b, bad: c}
  mixed-enum: {schema: {enum: [1, a, null]}, good: null, bad: 2}
  const: {schema: {const: 7}, good: 7, bad: 8}
  nullable: {schema: {type: [string, "null"], minLength: 2}, good: null, bad: a}
  any-of: {schema: {anyOf: [{type: integer}, {type: string}]}, good: a, bad: true}
  all-of:
    schema: {allOf: [{type: number, minimum: 1}, {type: number, maximum: 3}]}
    good: 2
    bad: 4
  tagged:
    schema:
      oneOf:
        - {type: object, properties: {kind: {const: a}, n: {type: number}}, required: [kind, n]}
        - {type: object, properties: {kind: {const: b}}, required: [kind]}
    good: {kind: b}
    bad: {kind: a}
  items: {schema: {type: array, items: {type: integer}}, good: [1], bad: [a]}
  item-count: {schema: {type: array, minItems: 1, maxItems: 2}, good: [1, a], bad: [1, 2, 3]}
  tuple:
    schema: {type: array, prefixItems: [{type: string}, {type: number}], minItems: 2, items: false}
    good: [a, 1]
    bad: [1, a]
  record: {schema: {type: object, additionalProperties: {type: number}}, good: {a: 1}, bad: {a: b}}
  any-object: {schema: {type: object}, good: {a: [1]}, bad: [1]}
  strict:
    schema: {type: object, properties: {a: {type: number}}, additionalProperties: false}
    good: {}
    bad: {b: 1}
  catch-all:
    schema: {type: object, properties: {a: {type: number}}, additionalProperties: {type: string}}
    good: {a: 1, b: c}
    bad: {b: 1}
  reference: {schema: {$ref: "#/$defs/Word"}, good: ab, bad: a}
  recursive:
    schema: {$ref: "#/$defs/Tree"}
    good: {name: a, children: [{name: b, children: []}]}
    bad: {name: a, children: [{}]}
steps:
  - connect
  - call: {tool: take, arguments: {value: {$$row: bad}}}
  - expect:
      error: {kind: [tool, protocol]}
      handler: {calls: 0}
  - call: {tool: take, arguments: {value: {$$row: good}}}
  - expect:
      handler: {calls: 1, arguments: {$$exact: {value: {$$row: good}}}}
  - list
  - expect:
      tools:
        take:
          inputSchema: {$$accepts: [{value: {$$row: good}}], $$rejects: [{value: {$$row: bad}}, {}]}
