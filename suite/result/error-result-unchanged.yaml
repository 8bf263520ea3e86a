title: An error result keeps all its blocks, its details and its _meta
level: advice
revisions: ">=2025-06-18"
tools:
  - name: render
    handler:
      result: &failure
        isError: true
        content:
          - {type: text, text: the page did not load}
          - {type: image, data: "R0lGODlh", mimeType: image/gif}
        structuredContent: {status: 503}
        _meta: {example.test/trace: t-8}
  - {name: mute, handler: {result: {isError: true, content: []}}}
  - from: _tools.yaml:text
steps:
  - connect
  - call: {tool: render}
  - expect:
      error: {kind: tool, result: *failure}
  - call: {tool: mute}
  - expect:
      error: {kind: tool, result: {content: []}}
  - call: {tool: text}
  - expect:
      result: {content: [{text: sunny}]}
