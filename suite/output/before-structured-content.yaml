title: A caller from before structured content gets a typed tool's result as text
level: advice
covers: [output.not-defined]
revisions: "<2025-06-18"
tools:
  - {from: "_tools.yaml:score", handler: {returns: {score: 99}}}
steps:
  - connect
  - list
  - expect:
      tools: {score: {inputSchema: {type: object}}}
  - request: {method: tools/call, params: {name: score}}
  - expect:
      result: {content: [{type: text, text: {$$json: {score: 99}}}]}
