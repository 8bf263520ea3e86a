title: A typed tool's success fits its schema, in whatever form the handler answers
covers: [output.server-conforms, output.server-provides]
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: good, from: "_tools.yaml:score", handler: {returns: {score: 100}}}
  - {name: bad, from: "_tools.yaml:score", handler: {$$row: handler}}
each:
  only-text:
    handler: {returns: ninety-nine}
  no-structured-content:
    handler: {result: {content: [{type: text, text: '{"score": 99}'}], isError: false}}
  out-of-range:
    handler: {result: {content: [], structuredContent: {score: 101}}}
  # Each of the last two passes a validator that converts, which must then send what it made.
  digits-for-a-number:
    handler: {result: {content: [], structuredContent: {score: "5"}}}
  undeclared-property:
    handler: {returns: {score: 5, internal: x}}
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
