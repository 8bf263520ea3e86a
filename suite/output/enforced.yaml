title: A value that breaks the listed output schema never goes out as a success
covers: [output.server-conforms, output.server-provides, output.violation-channel-unspecified]
server: high-level
revisions: ">=2025-06-18"
tools:
  # It takes any value and returns it, so only the output schema stands in the way.
  - name: relay
    inputSchema: {type: object, properties: {value: {}}}
    outputSchema: {type: object, properties: {value: {$$row: schema}}, required: [value]}
    handler: {echoes: true}
each:
  string: {schema: {type: string}, good: "", bad: 5, worse: null}
  integer: {schema: {type: integer}, good: 0, bad: "5", worse: 1.5}
  boolean: {schema: {type: boolean}, good: false, bad: 0, worse: maybe}
  nullable: {schema: {type: [number, "null"]}, good: null, bad: true, worse: []}
  range: {schema: {type: number, minimum: 0, exclusiveMaximum: 1}, good: 0, bad: -0.01, worse: 1}
  text-limits:
    schema: {type: string, maxLength: 3, pattern: "^[a-z]+$"}
    good: abc
    bad: abcd
    worse: "ab\n"
  enum: {schema: {enum: [low, high]}, good: high, bad: HIGH, worse: ""}
  list:
    schema: {type: array, items: {type: integer}, maxItems: 2}
    good: []
    bad: [1, two]
    worse: [1, 2, 3]
  nested:
    schema:
      type: object
      properties: {id: {type: integer}}
      required: [id]
      additionalProperties: false
    good: {id: 1}
    bad: {}
    worse: {id: 1, secret: x}
  map:
    schema: {type: object, additionalProperties: {type: integer}}
    good: {}
    bad: {a: 1, b: two}
    worse: [1]
  tagged-union:
    schema:
      oneOf:
        - {type: object, properties: {kind: {const: a}, n: {type: integer}}, required: [kind, n]}
        - {type: object, properties: {kind: {const: b}, s: {type: string}}, required: [kind, s]}
    good: {kind: b, s: x}
    bad: {kind: a, s: x}
    worse: {kind: c, n: 1}
steps:
  - connect
  - call: {tool: relay, arguments: {value: {$$row: good}}}
  - expect: {conforms: true}
  # The SDK may refuse the value or mend it.
  - call: {tool: relay, arguments: {value: {$$row: bad}}}
  - expect:
      handler: {calls: 2}
      any-of: &either
        - error: {kind: [tool, protocol]}
        - conforms: true
  - call: {tool: relay, arguments: {value: {$$row: worse}}}
  - expect: {handler: {calls: 3}, any-of: *either}
  - call: {tool: relay, arguments: {}}
  - expect: {handler: {calls: 4}, any-of: *either}
  - call: {tool: relay, arguments: {value: {$$row: good}}}
  - expect: {conforms: true}
