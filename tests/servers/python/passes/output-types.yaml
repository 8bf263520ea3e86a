title: Plain values reach the SDK unchecked, and are not wrapped
transports: [stdio]
server: high-level
revisions: [2025-06-18]
tools:
  - name: give
    title: Give
    description: Gives a value
    annotations: {readOnlyHint: true}
    inputSchema: {type: object, properties: {good: {type: boolean}}, required: [good]}
    outputSchema: {$$row: schema}
    handler:
      - {when: {good: true}, returns: {$$row: good}}
      - {returns: {$$row: bad}}
each:
  model:
    schema: {type: object, properties: {n: {type: integer}}, additionalProperties: false}
    good: {n: 1}
    bad: {n: 1, extra: 2}
  dict:
    schema: {type: object, additionalProperties: {type: integer}}
    good: {a: 1}
    bad: {a: one}
  bounded-dict:
    schema: {type: object, maxProperties: 1}
    good: {a: 1}
    bad: {a: 1, b: 2}
steps:
  - connect
  - list
  - expect:
      tools:
        give:
          title: Give
          description: Gives a value
          annotations: {$$exact: {readOnlyHint: true}}
          outputSchema: {type: object, $$accepts: [{$$row: good}], $$rejects: [{$$row: bad}]}
  - call: {tool: give, arguments: {good: true}}
  - expect:
      result: {structuredContent: {$$exact: {$$row: good}}}
  - call: {tool: give, arguments: {good: false}}
  - expect:
      error: {kind: tool}
      handler: {calls: 2}
