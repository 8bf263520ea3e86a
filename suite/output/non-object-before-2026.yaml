title: Before 2026-07-28 a handler's non-object structured content is wrapped or refused
# Advice, because it is the handler that chose the value.
level: advice
covers: [output.structured-object]
revisions: [2025-06-18, 2025-11-25]
tools:
  - {name: object, handler: {result: {content: [], structuredContent: {rows: [1]}}}}
  - {name: array, handler: {result: {content: [], structuredContent: [1]}}}
  - {name: zero, handler: {result: {content: [], structuredContent: 0}}}
steps:
  - connect
  - call: {tool: object}
  - expect: {result: {structuredContent: {rows: [1]}}}
  - call: {tool: array}
  - expect: &wrapped-or-refused
      any-of:
        - error: {kind: [tool, protocol]}
        - result: {structuredContent: {$$any-of: [{$$type: object}, {$$absent: true}]}}
  - call: {tool: zero}
  - expect: *wrapped-or-refused
