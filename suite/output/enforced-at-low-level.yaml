title: The low-level server holds a result against the output schema that it lists
# Advice, because a low-level API may leave this to its user.
level: advice
covers: [output.server-conforms, output.server-provides]
server: low-level
revisions: ">=2025-06-18"
tools:
  - {name: good, from: "_tools.yaml:score", handler: {returns: {score: 100}}}
  - {name: bad, from: "_tools.yaml:score", handler: {$$row: handler}}
each:
  wrong-type: {handler: {returns: {score: "5"}}}
  missing: {handler: {returns: ninety-nine}}
  whole-result:
    handler: {result: {content: [], structuredContent: {score: 101}, _meta: {example.test/a: 1}}}
steps:
  - connect
  - call: {tool: good}
  - expect: {conforms: true}
  - call: {tool: bad}
  - expect:
      handler: {calls: 1}
      any-of:
        - error: {kind: [tool, protocol]}
        - conforms: true
