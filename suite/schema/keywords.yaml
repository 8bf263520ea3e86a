title: Each keyword of a typed signature is enforced, and the listed schema says the same
level: {$$row: level}
covers: [input.server-validates]
server: high-level
tools:
  - name: take
    inputSchema: {type: object, properties: {value: {$$row: schema}}, required: [value]}
    handler: {returns: done}
each:
  inclusive-bounds:
    level: must
    schema: {type: integer, minimum: 0, maximum: 10}
    <<: {good: 0, also-good: 10, bad: -1, also-bad: 11}
  exclusive-bounds:
    level: must
    schema: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
    <<: {good: 0.001, also-good: 0.999, bad: 0, also-bad: 1}
  multiple-of:
    level: must
    schema: {type: number, multipleOf: 0.5}
    <<: {good: 0, also-good: -1.5, bad: 0.25, also-bad: 1.1}
  length:
    level: must
    schema: {type: string, minLength: 1, maxLength: 3}
    <<: {good: " ", also-good: grö, bad: "", also-bad: "abc "}
  pattern:
    level: must
    schema: {type: string, pattern: "[a-z]{2}[0-9]"}
    <<: {good: ab1, also-good: "-ab1-", bad: AB1, also-bad: a1}
  enum:
    level: must
    schema: {enum: [low, high, ""]}
    <<: {good: high, also-good: "", bad: LOW, also-bad: null}
  mixed-enum:
    level: must
    schema: {enum: [2, two, null]}
    <<: {good: 2, also-good: null, bad: 3, also-bad: three}
  items:
    level: must
    schema: {type: array, items: {type: integer}}
    <<: {good: [], also-good: [2, 2, 1], bad: [null], also-bad: [1, 2, three]}
  item-count:
    level: must
    schema: {type: array, minItems: 1, maxItems: 2}
    <<: {good: [0], also-good: [0, 0], bad: [], also-bad: [0, 0, 0]}
  tuple:
    level: must
    schema: {type: array, prefixItems: [{type: string}, {type: integer}], minItems: 2, maxItems: 2}
    <<: {good: [a, 1], also-good: ["", 0], bad: [1, a], also-bad: [a, 1, 2]}
  nested-object:
    level: must
    schema:
      type: object
      properties: {kind: {const: box}, size: {type: integer}}
      required: [kind]
    <<: {good: {kind: box}, also-good: {kind: box, size: 1}, bad: {size: 1}, also-bad: {kind: bag}}
  closed-object:
    level: must
    schema: {type: object, properties: {size: {type: integer}}, additionalProperties: false}
    <<: {good: {}, also-good: {size: 1}, bad: {size: big}, also-bad: {size: 1, extra: 1}}
  map:
    level: must
    schema: {type: object, additionalProperties: {type: array, maxItems: 1}}
    <<: {good: {}, also-good: {a: [], b: [1]}, bad: {a: [], b: 1}, also-bad: {a: [1, 2]}}
  property-count:
    level: must
    schema: {type: object, minProperties: 1, maxProperties: 2}
    <<: {good: {a: 0}, also-good: {a: 0, b: 0}, bad: {}, also-bad: {a: 0, b: 0, c: 0}}
  property-names:
    # pydantic enforces this but lists less, and no rule forbids a server to be the stricter.
    level: advice
    schema: {type: object, propertyNames: {pattern: "^[a-z]+$"}}
    <<: {good: {}, also-good: {a: 0}, bad: {A: 0}, also-bad: {a: 0, "": 0}}
  all-of:
    level: must
    schema: {allOf: [{type: number, minimum: 1}, {type: number, maximum: 2}]}
    <<: {good: 1, also-good: 2, bad: 0, also-bad: 3}
  any-of:
    level: must
    schema: {anyOf: [{type: integer, minimum: 1}, {type: string, pattern: ^all$}, {type: "null"}]}
    <<: {good: all, also-good: null, bad: 0, also-bad: some}
  one-of:
    level: must
    schema:
      oneOf:
        - {type: object, properties: {is: {const: dot}, r: {type: number}}, required: [is, r]}
        - {type: object, properties: {is: {const: box}, w: {type: number}}, required: [is, w]}
    <<: {good: {is: dot, r: 1}, also-good: {is: box, w: 2}, bad: {is: dot, w: 2}, also-bad: {r: 1}}
  recursive-ref:
    level: must
    schema:
      type: object
      properties: {n: {type: integer}, next: {$ref: "#/properties/value"}}
      required: [n]
    good: {n: 1}
    also-good: {n: 1, next: {n: 2, next: {n: 3}}}
    bad: {n: 1, next: {}}
    also-bad: {n: 1, next: {n: 2, next: {n: three}}}
steps:
  - connect
  - call: {tool: take, arguments: &bad {value: {$$row: bad}}}
  - expect: &refused {error: {kind: [tool, protocol]}, handler: {calls: 0}}
  - call: {tool: take, arguments: &also-bad {value: {$$row: also-bad}}}
  - expect: *refused
  - call: {tool: take, arguments: &good {value: {$$row: good}}}
  - expect: {handler: {calls: 1, arguments: {$$exact: *good}}}
  - call: {tool: take, arguments: &also-good {value: {$$row: also-good}}}
  - expect: {handler: {calls: 2, arguments: {$$exact: *also-good}}}
  - list
  - expect:
      tools:
        take: {inputSchema: {$$accepts: [*good, *also-good], $$rejects: [*bad, *also-bad, {}]}}
