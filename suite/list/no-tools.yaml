title: A server that declares the capability but has no tools lists none
covers: [list.answers-when-declared, list.result-shape, list.empty-or-changing]
revisions: ">=2026-07-28"
tools: []
steps:
  - connect
  - list
  - expect:
      any-of:
        - result: {tools: []}
        - error: {kind: protocol}
          history: {server: {$$contains: {result: {capabilities: {tools: {$$absent: true}}}}}}
