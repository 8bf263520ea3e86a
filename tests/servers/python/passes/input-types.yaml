title: A parameter lists, accepts and refuses what its schema says
transports: [stdio]
server: high-level
revisions: [2025-06-18]
tools:
  - name: take
    inputSchema:
      type: object
      properties: {value: {$$row: schema}}
      required: [value]
    handler: {returns: done}
each:
  string:
    schema: {type: string, minLength: 2, maxLength: 3, pattern: "^a", title: Code, description: A code}
    listed: {minLength: 2, maxLength: 3, pattern: "^a", title: Code, description: A code}
    good: ab
    bad: ba
  integer:
    schema: {type: integer, minimum: 0, exclusiveMaximum: 1e2, multipleOf: 5}
    listed: {type: integer, minimum: 0, exclusiveMaximum: 100, multipleOf: 5}
    good: 95
    bad: 100
  number:
    schema: {type: number, exclusiveMinimum: 0.5, maximum: 2}
    listed: {type: number, exclusiveMinimum: 0.5, maximum: 2}
    good: 1.5
    bad: 0.5
  enum:
    schema: {type: string, enum: [red, green], examples: [red]}
    listed: {enum: [red, green], examples: [red]}
    good: green
    bad: blue
  nullable:
    schema: {type: [integer, "null"], minimum: 1}
    listed: {anyOf: [{type: integer, minimum: 1}, {type: "null"}]}
    good: null
    bad: 0
  list:
    schema: {type: array, items: {anyOf: [{const: all}, {type: boolean}]}, minItems: 1, maxItems: 2}
    listed: {minItems: 1, maxItems: 2, items: {anyOf: [{const: all}, {type: boolean}]}}
    good: [all, true]
    bad: [some]
  tuple:
    schema: {type: array, prefixItems: [{type: string}, {type: integer}], items: false, minItems: 2}
    listed: {prefixItems: [{type: string}, {type: integer}], minItems: 2, maxItems: 2}
    good: [a, 1]
    bad: [a, 1, 2]
  dict:
    schema: {type: object, additionalProperties: {type: integer}, maxProperties: 1}
    listed: {additionalProperties: {type: integer}, maxProperties: 1}
    good: {a: 1}
    bad: {a: one}
  date:
    schema: {type: string, format: date}
    listed: {type: string, format: date}
    good: "2026-02-28"
    bad: [2026, 2, 28]
  header:
    schema: {type: string, x-mcp-header: Region}
    listed: {type: string, x-mcp-header: Region}
    good: north
    bad: 7
  closed-model:
    schema:
      type: object
      properties: {first-name: {type: string}, copy: {type: integer}, note: {type: string}}
      required: [first-name]
      additionalProperties: false
    listed: {$ref: "#/$defs/Value"}
    good: {first-name: Ada, copy: 2}
    bad: {first-name: Ada, admin: true}
  typed-extras:
    schema: {type: object, properties: {id: {type: string}}, additionalProperties: {type: integer}}
    listed: {$ref: "#/$defs/Value"}
    good: {id: a, other: 1}
    bad: {id: a, other: one}
  tagged-union:
    schema:
      oneOf:
        - {type: object, properties: {kind: {const: dot}}, required: [kind]}
        - {type: object, properties: {kind: {const: line}, size: {type: integer}}, required: [kind, size]}
    listed: {oneOf: {$$length: 2}}
    good: {kind: line, size: 3}
    bad: {kind: line}
steps:
  - connect
  - list
  - expect:
      tools:
        take:
          outputSchema: {$$absent: true}
          inputSchema:
            properties: {$$length: 1, value: {$$row: listed}}
            $$accepts: [{value: {$$row: good}}]
            $$rejects: [{value: {$$row: bad}}, {}]
  - call: {tool: take, arguments: {value: {$$row: bad}}}
  - expect:
      error: {kind: tool}
      handler: {calls: 0}
  - call: {tool: take, arguments: {value: {$$row: good}}}
  - expect:
      handler: {calls: 1, arguments: {$$exact: {value: {$$row: good}}}}
