title: From 2026-07-28 a structured result can be any JSON value
level: advice
covers: [output.schema-root-any, output.structured-any]
revisions: ">=2026-07-28"
tools:
  - name: first
    outputSchema: {$$row: schema}
    handler: {result: {content: [], structuredContent: {$$row: first}}}
  - name: second
    outputSchema: {$$row: schema}
    handler: {result: {content: [], structuredContent: {$$row: second}}}
each:
  array: {schema: {type: array, items: {type: integer}}, first: [2, 1], second: [], other: [a]}
  scalar: {schema: {anyOf: [{type: number}, {type: boolean}]}, first: 0, second: false, other: a}
  string-or-null: {schema: {type: [string, "null"]}, first: "", second: null, other: 0}
steps:
  - connect
  - list
  - expect:
      tools:
        first:
          outputSchema: {$$accepts: [{$$row: first}, {$$row: second}], $$rejects: [{$$row: other}]}
  - call: {tool: first}
  - expect: {result: {structuredContent: {$$row: first}}}
  - call: {tool: second}
  - expect: {result: {structuredContent: {$$row: second}}}
