title: A failure keeps its own message though it does not fit the output schema
level: advice
covers: [output.error-results-unspecified]
link: https://github.com/modelcontextprotocol/python-sdk/pull/2466
revisions: ">=2025-06-18"
tools:
  - {name: good, from: "_tools.yaml:score", handler: {returns: {score: 1}}}
  - {name: failing, from: "_tools.yaml:score", handler: {fails: no such item}}
  - name: detailed
    from: _tools.yaml:score
    handler:
      result:
        isError: true
        content: [{type: text, text: offline}]
        structuredContent: {reason: offline}
steps:
  - connect
  - call: {tool: good}
  - expect: {conforms: true}
  - call: {tool: failing}
  - expect:
      error: {kind: tool, message: {$$contains: no such item}}
  - call: {tool: detailed}
  - expect:
      error: {kind: tool, message: offline, result: {structuredContent: {reason: offline}}}
