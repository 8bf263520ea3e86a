title: Where the SDK converts a returned value, the text shows the converted value too
level: should
covers: [output.text-fallback]
server: high-level
revisions: ">=2025-06-18"
tools:
  - {name: exact, from: "_tools.yaml:score", handler: {returns: {score: 5}}}
  - {name: digits, from: "_tools.yaml:score", handler: {returns: {score: "5"}}}
steps:
  - connect
  - call: {tool: exact}
  - expect: &agrees
      result:
        structuredContent: {score: 5}
        content: {$$contains: {type: text, text: {$$json: {score: 5}}}}
  - call: {tool: digits}
  - expect:
      any-of:
        - error: {kind: [tool, protocol]}
        - *agrees
